package dev.foreword.internal.token;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What differs between languages: letter case, abbreviations and the words that open sentences. The
 * lists are resources named by language code; a language without one has empty lists.
 */
public final class Language {
  private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

  /** What the full stop after an abbreviation means. */
  enum Abbreviation {
    /** As in {@code Mrs.}: the sentence goes on. */
    NEVER_FINAL,
    /** As in {@code etc.}: the sentence ends if the next word usually opens one. */
    MAYBE_FINAL,
    /** As in {@code No. 5}: an ordinary word unless a number follows. */
    BEFORE_NUMBER
  }

  private final Locale caseRules;
  private final Map<String, Abbreviation> abbreviations = new HashMap<>();
  private final List<String> endings = new ArrayList<>();
  private final Set<String> sentenceStarters = new HashSet<>();
  private final Set<String> capitalised = new HashSet<>();
  private final Set<String> rules = new HashSet<>();

  private Language(String code) {
    caseRules = code.equals("tr") || code.equals("az") ? Locale.forLanguageTag(code) : Locale.ROOT;
    try (InputStream list = Language.class.getResourceAsStream(code.concat(".txt"))) {
      if (list != null) {
        for (String line :
            new String(list.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
          read(line.split(" ", -1));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Language of(String tag) {
    String code = Locale.forLanguageTag(tag).getLanguage();
    Language language = LOADED.get(code);
    if (language == null) {
      language = new Language(code);
      LOADED.put(code, language);
    }
    return language;
  }

  private void read(String[] line) {
    for (int i = 1; i < line.length; i++) {
      switch (line[0]) {
        case "never-final:" -> abbreviations.put(line[i], Abbreviation.NEVER_FINAL);
        case "maybe-final:" -> abbreviations.put(line[i], Abbreviation.MAYBE_FINAL);
        case "before-number:" -> abbreviations.put(line[i], Abbreviation.BEFORE_NUMBER);
        case "maybe-final-ending:" -> endings.add(line[i]);
        case "openers:" -> sentenceStarters.add(line[i]);
        case "capitalised:" -> capitalised.add(line[i]);
        case "rules:" -> rules.add(line[i]);
        default -> {}
      }
    }
  }

  /** The form under which all spellings of a word are counted. */
  public String fold(String spelling) {
    String lower = spelling.toLowerCase(caseRules);
    boolean hasJoiner =
        lower.indexOf(Characters.ZERO_WIDTH_NON_JOINER) >= 0
            || lower.indexOf(Characters.ZERO_WIDTH_JOINER) >= 0;
    return hasJoiner ? lower.replace("\u200C", "").replace("\u200D", "") : lower;
  }

  public String upperCase(String spelling) {
    return spelling.toUpperCase(caseRules);
  }

  /** The spelling at the start of a sentence. One like {@code iPhone} stays as it is. */
  public String capitalise(String spelling) {
    if (spelling.isEmpty() || !spelling.equals(spelling.toLowerCase(caseRules))) {
      return spelling;
    }
    int first = spelling.codePointAt(0);
    String capital =
        first == 'i' ? upperCase("i") : Character.toString(Character.toTitleCase(first));
    String whole = capital.concat(spelling.substring(Character.charCount(first)));
    // Where the capital belongs to another letter too, two words would come out the same.
    return whole.toLowerCase(caseRules).equals(spelling) ? whole : spelling;
  }

  /** The likely mid-sentence spelling of a word that was only seen opening a sentence. */
  public String withoutOpeningCapital(String spelling) {
    String lower = spelling.toLowerCase(caseRules);
    return capitalise(lower).equals(spelling) && !capitalised.contains(spelling) ? lower : spelling;
  }

  /** An entry in lower case matches any case, and one with a capital only itself. */
  @Nullable Abbreviation abbreviation(String spelling) {
    Abbreviation exact = abbreviations.get(spelling);
    if (exact != null) {
      return exact;
    }
    Abbreviation anyCase = abbreviations.get(spelling.toLowerCase(caseRules));
    // "P." is an initial more often than a page.
    return spelling.length() == 1 && anyCase == Abbreviation.BEFORE_NUMBER ? null : anyCase;
  }

  /** Every listed abbreviation, without its full stop. An ending starts with a hyphen. */
  public List<String> abbreviations() {
    List<String> all = new ArrayList<>(abbreviations.keySet());
    endings.forEach(ending -> all.add("-".concat(ending)));
    all.sort(null);
    return all;
  }

  /** As in German {@code Hauptstr.}, of any length. */
  boolean endsAsAbbreviation(char[] text, int start, int end) {
    for (String ending : endings) {
      int from = end - ending.length();
      if (from > start && ending.contentEquals(CharBuffer.wrap(text, from, ending.length()))) {
        return true;
      }
    }
    return false;
  }

  boolean isSentenceStarter(String spelling) {
    return sentenceStarters.contains(spelling);
  }

  /** As in German {@code 3. Oktober}. */
  boolean writesOrdinalsWithStop() {
    return rules.contains("ordinal-stop");
  }

  /** As in Finnish {@code EU:n}. */
  boolean joinsEndingsWithColon() {
    return rules.contains("colon-endings");
  }
}
