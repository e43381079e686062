package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The words in each script, and those outside a dictionary. They are judged as they were written,
 * since a stem or a transliteration is in no dictionary.
 */
final class ForeignWords {
  private static final int EXAMPLES = 3;
  private static final int TOP_OUTSIDE = 25;

  private ForeignWords() {}

  static void add(
      AnalysisBuilder analysis,
      SurfaceForms words,
      TokenizedCorpus text,
      @Nullable KnownWords dictionary) {
    Predicate<String> knows = dictionary == null ? word -> true : dictionary.contains();
    Map<String, WordGroup> scripts = new HashMap<>();
    WordGroup outside = new WordGroup(TOP_OUTSIDE);
    words.drain(
        text,
        (word, count) -> {
          String script = scriptOf(word);
          if (script != null) {
            scripts.computeIfAbsent(script, name -> new WordGroup(EXAMPLES)).add(word, count);
            if (!knows.test(word)) {
              outside.add(word, count);
            }
          }
        });
    long tokens = scripts.values().stream().mapToLong(WordGroup::tokens).sum();
    long types = scripts.values().stream().mapToLong(WordGroup::types).sum();
    if (tokens == 0) {
      analysis.addNote(Topic.SCRIPTS, "No term has a letter in it.");
      return;
    }
    String finding = addScripts(analysis, scripts, tokens);
    if (dictionary == null) {
      analysis.addNote(
          Topic.DICTIONARY, "The built-in dictionary is English, and no other was given.");
    } else {
      analysis.addNote(Topic.DICTIONARY, "The dictionary is " + dictionary.name() + ".");
      addOutside(analysis, "all words", tokens, outside.tokens());
      addOutside(analysis, "different words", types, outside.types());
      outside.top().forEach(w -> analysis.add(Topic.OUTSIDE_DICTIONARY, w.words(), w.count()));
      finding +=
          outside.tokens() == 0
              ? " All are in " + dictionary.name() + "."
              : " Of all words, %s are outside %s, as are %s of the different ones."
                  .formatted(
                      Prose.share(outside.tokens(), tokens),
                      dictionary.name(),
                      Prose.share(outside.types(), types));
    }
    analysis.addFinding(Topic.SCRIPTS, finding);
  }

  private static void addOutside(AnalysisBuilder analysis, String unit, long words, long outside) {
    analysis.add(Topic.DICTIONARY, unit, words, outside, AnalysisBuilder.percent(outside, words));
  }

  private static String addScripts(
      AnalysisBuilder analysis, Map<String, WordGroup> scripts, long tokens) {
    List<Map.Entry<String, WordGroup>> byUse = new ArrayList<>(scripts.entrySet());
    byUse.sort(
        Comparator.<Map.Entry<String, WordGroup>>comparingLong(
                script -> -script.getValue().tokens())
            .thenComparing(Map.Entry::getKey));
    for (Map.Entry<String, WordGroup> script : byUse) {
      WordGroup group = script.getValue();
      analysis.add(
          Topic.SCRIPTS,
          script.getKey(),
          group.tokens(),
          AnalysisBuilder.percent(group.tokens(), tokens),
          group.types(),
          group.top().stream().map(Ngram::words).collect(Collectors.joining(", ")));
    }
    String main = byUse.get(0).getKey();
    long others = tokens - byUse.get(0).getValue().tokens();
    return others == 0
        ? "Every word is in " + main + " script."
        : "The main script is %s, with %s (%s) in another."
            .formatted(main, Prose.count(others, "word"), Prose.share(others, tokens));
  }

  /** The script of the word's letters, or null if it has none. */
  private static @Nullable String scriptOf(String word) {
    UnicodeScript found = null;
    for (int at = 0; at < word.length(); at++) {
      int c = word.codePointAt(at);
      if (Character.isLetter(c)) {
        UnicodeScript script = c < 0x80 ? UnicodeScript.LATIN : UnicodeScript.of(c);
        // Japanese writes one word in all three.
        boolean kana = script == UnicodeScript.HIRAGANA || script == UnicodeScript.KATAKANA;
        script = kana ? UnicodeScript.HAN : script;
        if (found == null || found == UnicodeScript.COMMON) {
          found = script;
        } else if (script != found && script != UnicodeScript.COMMON) {
          return "mixed";
        }
      }
    }
    return found == null ? null : nameOf(found);
  }

  private static String nameOf(UnicodeScript script) {
    return switch (script) {
      case LATIN -> "Latin";
      case HAN -> "Han or kana";
      case COMMON -> "letter-like symbols";
      default ->
          script.name().charAt(0)
              + script.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    };
  }
}
