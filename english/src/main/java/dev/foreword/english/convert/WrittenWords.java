package dev.foreword.english.convert;

import static dev.foreword.english.convert.SphinxModel.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Turns the speech model's vocabulary into the words that Foreword's tokenizer finds in text. */
final class WrittenWords {
  private static final Set<String> FILLERS =
      Set.of(
          "ah", "eh", "er", "erm", "hm", "mhm", "mm", "mm-hmm", "uh", "uh-huh", "uhh", "uhm", "um",
          "umm");

  /** Abbreviations that the speech model spells out as their two letters. */
  private static final List<String> SPELLED =
      List.of("a.m", "p.m", "u.s", "u.k", "u.n", "d.c", "l.a", "tv", "cd", "pc");

  private static final Pattern OUTER_APOSTROPHE = Pattern.compile("^'|'$");
  private static final Pattern MARKER_OR_LETTER = Pattern.compile("<.*|[a-z]\\..*|[b-hj-z]('s)?");

  private WrittenWords() {}

  /** Returns each written word with its spoken forms, the most common first. */
  static SortedMap<String, List<SpokenForm>> of(SphinxModel source) {
    SortedMap<String, List<SpokenForm>> spokenForms = new TreeMap<>();
    List<String> spoken = source.words();
    for (int id = 0; id < spoken.size(); id++) {
      String word = OUTER_APOSTROPHE.matcher(spoken.get(id)).replaceAll("");
      if (!FILLERS.contains(word) && !MARKER_OR_LETTER.matcher(word).matches()) {
        add(spokenForms, word, SpokenForm.of(id));
      }
    }
    for (String word : SPELLED) {
      for (int first : letterIds(spoken, word.charAt(0))) {
        for (int second : letterIds(spoken, word.charAt(word.length() - 1))) {
          if (source.bigram(first, second) != NONE) {
            add(spokenForms, word, new SpokenForm(first, second));
          }
        }
      }
    }
    for (List<SpokenForm> forms : spokenForms.values()) {
      forms.sort(Comparator.comparingDouble(form -> -form.probability(source, NONE, NONE)));
    }
    return spokenForms;
  }

  /** The speech model has each letter with a full stop and without. */
  private static int[] letterIds(List<String> spoken, char letter) {
    return new int[] {spoken.indexOf(String.valueOf(letter)), spoken.indexOf(letter + ".")};
  }

  private static void add(Map<String, List<SpokenForm>> spokenForms, String word, SpokenForm form) {
    spokenForms.computeIfAbsent(word, unused -> new ArrayList<>()).add(form);
  }
}
