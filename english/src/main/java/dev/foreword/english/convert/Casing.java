package dev.foreword.english.convert;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Gives a lower-case word its usual spelling in mid-sentence. Our own list comes first, then
 * WordNet, then the word that it is made from. What is left over is nearly always a name.
 */
final class Casing {
  private static final Pattern CLITIC = Pattern.compile("(.+)('s|'ll|'d|'ve|'re|'m)");
  private static final Pattern SURNAME_PREFIX = Pattern.compile("(mc|[od]')(.{3,})");
  private static final Pattern NO_VOWEL = Pattern.compile("[^aeiouy]{2,4}");
  private static final Pattern PREFIX =
      Pattern.compile(
          "(?:un|re|non|pre|mis|dis|anti|over|under|out|sub|super|multi|inter|micro|mega|semi|post"
              + "|cyber|bio|geo|neuro|hyper|ultra|counter|tele|up|down|co|de)(.{4,})");

  /** Each ending, then what it may have replaced. */
  private static final List<List<String>> ENDINGS =
      List.of(
          List.of("s", ""),
          List.of("ies", "y"),
          List.of("es", ""),
          List.of("ied", "y"),
          List.of("ed", "", "e"),
          List.of("ing", "", "e"),
          List.of("ier", "y"),
          List.of("iest", "y"),
          List.of("est", "", "e"),
          List.of("ly", ""),
          List.of("ness", ""),
          List.of("less", ""),
          List.of("able", "", "e"),
          List.of("ability", "able"),
          List.of("ization", "", "ize"),
          List.of("ize", ""),
          List.of("ism", ""),
          List.of("ist", ""),
          List.of("ish", ""),
          List.of("men", "man"),
          List.of("in", "ing"));

  /** A word like {@code Fleetwood} is a name, although it is made of two ordinary words. */
  private static final Pattern NAME_ENDING =
      Pattern.compile(
          ".*(berg|bridge|brook|burg|bury|dale|field|ford|hill|land|mann|ridge|smith|stein|stone"
              + "|town|well|wick|wood|worth)");

  private static final int SHORTEST_STEM = 3;
  private static final int SHORTEST_IN_COMPOUND = 4;

  private final Map<String, String> listed = new HashMap<>();
  private final WordNetSpellings wordNet = new WordNetSpellings();

  Casing() {
    for (String line : Inputs.lines("spellings.txt")) {
      if (!line.startsWith("#")) {
        for (String spelling : line.split(" ", -1)) {
          listed.put(spelling.toLowerCase(Locale.ROOT), spelling);
        }
      }
    }
  }

  String spell(String word) {
    String known = known(word);
    if (known != null) {
      return known;
    }
    Matcher clitic = CLITIC.matcher(word);
    if (clitic.matches()) {
      return spell(clitic.group(1)) + clitic.group(2);
    }
    if (word.contains("-")) {
      return Arrays.stream(word.split("-", -1))
          .map(part -> part.length() == 1 ? part : spell(part))
          .collect(Collectors.joining("-"));
    }
    Matcher surname = SURNAME_PREFIX.matcher(word);
    if (surname.matches()) {
      return capitalise(surname.group(1)) + capitalise(surname.group(2));
    }
    if (word.contains("'")) {
      return word;
    }
    String derived = derived(word);
    if (derived != null) {
      return derived;
    }
    return NO_VOWEL.matcher(word).matches() ? word.toUpperCase(Locale.ROOT) : capitalise(word);
  }

  private @Nullable String known(String word) {
    String spelling = listed.get(word);
    return spelling != null ? spelling : wordNet.usual(word);
  }

  private @Nullable String derived(String word) {
    String inflected = inflected(word);
    if (inflected != null) {
      return inflected;
    }
    Matcher prefixed = PREFIX.matcher(word);
    if (prefixed.matches() && isOrdinary(prefixed.group(1))) {
      return word;
    }
    if (!NAME_ENDING.matcher(word).matches()) {
      for (int at = SHORTEST_IN_COMPOUND; at <= word.length() - SHORTEST_IN_COMPOUND; at++) {
        if (isOrdinary(word.substring(0, at)) && isOrdinary(word.substring(at))) {
          return word;
        }
      }
    }
    return null;
  }

  private boolean isOrdinary(String word) {
    String known = known(word);
    return word.equals(known != null ? known : inflected(word));
  }

  /** Spells a word as its stem is spelled: {@code Mondays}, {@code TVs}, {@code blogging}. */
  private @Nullable String inflected(String word) {
    for (List<String> rule : ENDINGS) {
      String ending = rule.get(0);
      int cut = word.length() - ending.length();
      boolean plural = ending.equals("s");
      if (!word.endsWith(ending) || cut < (plural ? 2 : SHORTEST_STEM)) {
        continue;
      }
      for (String replaced : rule.subList(1, rule.size())) {
        String stem = known(word.substring(0, cut) + replaced);
        boolean doubled = !plural && word.charAt(cut - 1) == word.charAt(cut - 2);
        if (isLowerCase(stem) || (doubled && isLowerCase(known(word.substring(0, cut - 1))))) {
          return word;
        }
        if (stem != null && plural && stem.length() == cut) {
          return stem + ending;
        }
      }
    }
    return isComparative(word) ? word : null;
  }

  /** Other words in -er that WordNet lacks are mostly surnames. */
  private boolean isComparative(String word) {
    return word.endsWith("er")
        && (wordNet.isAdjective(word.substring(0, word.length() - 1))
            || wordNet.isAdjective(word.substring(0, word.length() - 2)));
  }

  private static boolean isLowerCase(@Nullable String spelling) {
    return spelling != null && spelling.equals(spelling.toLowerCase(Locale.ROOT));
  }

  private static String capitalise(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
