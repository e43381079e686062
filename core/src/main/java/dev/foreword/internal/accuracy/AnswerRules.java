package dev.foreword.internal.accuracy;

import dev.foreword.internal.token.Characters;
import dev.foreword.internal.token.NormalForm;
import dev.foreword.predict.Suggestion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The right answer at each position of a text. A run is a maximal string without white space. The
 * rules are independent of the tokenizer, so any predictor can be judged by them. They are those of
 * Python's {@code \s}, {@code \w}, {@code isalpha} and {@code lower}, so a script gives the same
 * figures.
 */
final class AnswerRules {
  private static final String IGNORED_BY_CASE =
      "'.:\u00B7\u0387\u055F\u05F4\u2018\u2019\u2024\u2027\uFE13\uFE52\uFE55\uFF07\uFF0E\uFF1A";

  private AnswerRules() {}

  static boolean separates(char c) {
    if (c < 0x80) {
      return (c >= '\t' && c <= '\r') || (c >= 0x1C && c <= ' ');
    }
    return c == 0x85 || Character.isSpaceChar(c);
  }

  /** A run of the text without the punctuation around it, or null if it has no letter. */
  static @Nullable String word(String text, int runStart, int runEnd) {
    int start = -1;
    int end = -1;
    boolean hasLetter = false;
    for (int at = runStart; at < runEnd; ) {
      int c = text.codePointAt(at);
      int next = at + Character.charCount(c);
      if (Character.isLetter(c) || isNumeral(c)) {
        hasLetter |= Character.isLetter(c);
        start = start < 0 ? at : start;
        end = next;
      }
      at = next;
    }
    return hasLetter ? text.substring(start, end) : null;
  }

  /** The rank of a case-folded answer among the suggestions, from 0, or -1. */
  static int rank(String answer, List<Suggestion> suggestions) {
    for (int rank = 0; rank < suggestions.size(); rank++) {
      if (fold(suggestions.get(rank).word()).equals(answer)) {
        return rank;
      }
    }
    return -1;
  }

  /** The form in which a word and a suggestion are compared. */
  static String fold(String word) {
    String composed = composed(word);
    StringBuilder lower = new StringBuilder(composed.length());
    for (int at = 0; at < composed.length(); ) {
      int c = composed.codePointAt(at);
      switch (c) {
        case '’' -> lower.append('\'');
        case 'İ' -> lower.append("i\u0307");
        case 'Σ' -> lower.append(endsWord(composed, at) ? 'ς' : 'σ');
        default -> lower.appendCodePoint(Character.toLowerCase(c));
      }
      at += Character.charCount(c);
    }
    return lower.toString();
  }

  static String composed(String text) {
    return Characters.isAscii(text) ? text : NormalForm.composed(text);
  }

  private static boolean isNumeral(int c) {
    int type = Character.getType(c);
    return type == Character.DECIMAL_DIGIT_NUMBER
        || type == Character.LETTER_NUMBER
        || type == Character.OTHER_NUMBER;
  }

  /** Unicode's Final_Sigma. The JDK's own lower case judges it by word breaks instead. */
  private static boolean endsWord(String word, int sigma) {
    int before = sigma;
    while (before > 0 && isIgnoredByCase(word.codePointBefore(before))) {
      before = word.offsetByCodePoints(before, -1);
    }
    int after = sigma + 1;
    while (after < word.length() && isIgnoredByCase(word.codePointAt(after))) {
      after = word.offsetByCodePoints(after, 1);
    }
    return before > 0
        && hasCase(word.codePointBefore(before))
        && !(after < word.length() && hasCase(word.codePointAt(after)));
  }

  private static boolean hasCase(int c) {
    return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
  }

  private static boolean isIgnoredByCase(int c) {
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK,
          Character.ENCLOSING_MARK,
          Character.FORMAT,
          Character.MODIFIER_LETTER,
          Character.MODIFIER_SYMBOL ->
          true;
      default -> IGNORED_BY_CASE.indexOf(c) >= 0;
    };
  }
}
