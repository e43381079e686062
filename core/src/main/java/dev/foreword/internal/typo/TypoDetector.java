package dev.foreword.internal.typo;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.token.Term;
import dev.foreword.model.Model;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a typed word is more likely a typo of a common word than a word of its own. Threads
 * share its cache without a lock, and at worst two judge the same word.
 *
 * <p>A model learns the usual misspellings of its text, so a known word can be a typo too, if its
 * neighbour is far more frequent. The edits of bad spelling seldom make a real word, so they need a
 * smaller ratio than others: a doubled, undoubled or swapped letter, or one vowel for another.
 */
public final class TypoDetector {
  private static final int MIN_LENGTH = 3;
  private static final int MAX_LENGTH = 24;

  /**
   * By length from 3: how many times as frequent the neighbour must be. Most short strings are one
   * edit from a common word, and many of them are words.
   */
  private static final double[] SPELLING_RATIOS = {200, 100, 7, 4};

  private static final double[] LETTER_RATIOS = {10_000, 2_000, 300, 100, 20};

  /** What a word that the model lacks is taken to have, and the most that a misspelling has. */
  private static final double MIN_UNIGRAM = 5e-7;

  private static final double MAX_UNIGRAM = 2e-5;

  private static final String VOWELS = "aeiou";

  private record Judged(String key, boolean mayBeName, boolean isTypo) {}

  private final Model model;

  /** Half a use in the training text. A short text lacks many real words, such as "they". */
  private final double unseen;

  private final @Nullable Judged[] cache = new Judged[1 << 12];

  public TypoDetector(Model model) {
    this.model = model;
    long tokens = model.info().tokens();
    unseen = tokens == 0 ? 0 : 0.5 / tokens;
  }

  /**
   * Judges a word.
   *
   * @param unigram its probability without context
   * @param mayBeName whether it had a capital, which leaves only the edits of bad spelling
   */
  public boolean isTypo(String key, double unigram, boolean mayBeName) {
    if (unigram > MAX_UNIGRAM || key.length() < MIN_LENGTH || key.length() > MAX_LENGTH) {
      return false;
    }
    int slot = key.hashCode() & (cache.length - 1);
    Judged judged = cache[slot];
    if (judged == null || judged.mayBeName() != mayBeName || !judged.key().equals(key)) {
      double own = Math.max(MIN_UNIGRAM, unigram);
      boolean isTypo =
          anyReaches(spellingEdits(key), own * ratio(SPELLING_RATIOS, key))
              || (!mayBeName
                  && anyReaches(
                      letterEdits(key), Math.max(own, unseen) * ratio(LETTER_RATIOS, key)));
      judged = new Judged(key, mayBeName, isTypo);
      cache[slot] = judged;
    }
    return judged.isTypo();
  }

  private static double ratio(double[] byLength, String key) {
    return byLength[Math.min(key.length() - MIN_LENGTH, byLength.length - 1)];
  }

  private boolean anyReaches(List<String> keys, double unigram) {
    ModelFile file = ModelAccess.file(model);
    for (String key : keys) {
      int id = file.vocabulary().id(key);
      if (id != Term.UNKNOWN && file.unigrams().probability(id) >= unigram) {
        return true;
      }
    }
    return false;
  }

  private static List<String> spellingEdits(String key) {
    List<String> edits = new ArrayList<>();
    for (int at = 1; at < key.length(); at++) {
      char letter = key.charAt(at);
      char before = key.charAt(at - 1);
      if (letter == before) {
        String single = splice(key, at, 1, "");
        edits.add(single);
        addDoublings(single, edits); // as in "tommorow"
      } else {
        edits.add(splice(key, at - 1, 2, new String(new char[] {letter, before})));
      }
      // The vowel of a first syllable is stressed, and tells "simmer" from "summer".
      for (int i = 0; at > 2 && VOWELS.indexOf(letter) >= 0 && i < VOWELS.length(); i++) {
        edits.add(splice(key, at, 1, VOWELS.substring(i, i + 1)));
      }
    }
    addDoublings(key, edits);
    return edits;
  }

  private static void addDoublings(String key, List<String> edits) {
    for (int at = 1; at < key.length(); at++) {
      edits.add(splice(key, at, 0, key.substring(at, at + 1)));
    }
  }

  /** Any letter left out, added or changed, but for the first and the {@code s} of a plural. */
  private static List<String> letterEdits(String key) {
    List<String> edits = new ArrayList<>();
    String alphabet = alphabetOf(key.charAt(0));
    int end = key.endsWith("s") ? key.length() - 1 : key.length();
    for (int at = 1; at <= key.length(); at++) {
      if (at < end) {
        edits.add(splice(key, at, 1, ""));
      }
      for (int i = 0; i < alphabet.length(); i++) {
        String letter = alphabet.substring(i, i + 1);
        edits.add(splice(key, at, 0, letter));
        if (at < end) {
          edits.add(splice(key, at, 1, letter));
        }
      }
    }
    return edits;
  }

  private static String alphabetOf(char letter) {
    if (letter < 'Ͱ') {
      return "abcdefghijklmnopqrstuvwxyz'";
    }
    return letter < 'Ѐ' ? "αβγδεζηθικλμνξοπρστυφχψω" : "абвгдежзийклмнопрстуфхцчшщъыьэюя";
  }

  private static String splice(String key, int at, int removed, String inserted) {
    return new StringBuilder(key).replace(at, at + removed, inserted).toString();
  }
}
