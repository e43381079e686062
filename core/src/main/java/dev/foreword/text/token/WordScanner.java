package dev.foreword.text.token;

import dev.foreword.text.token.Language.Abbreviation;
import org.jspecify.annotations.Nullable;

/** Finds where a word or a number ends, and whether a full stop after it belongs to it. */
final class WordScanner {
  /** Enough for {@code 1980s}; more digits make a code or a phone number, whatever else is in. */
  private static final int MAX_DIGITS_IN_WORD = 4;

  private static final int MAX_ABBREVIATION_LENGTH = 7;
  private static final int MAX_ORDINAL_LENGTH = 2;

  private final Language language;
  private boolean number;
  private boolean dotted;

  WordScanner(Language language) {
    this.language = language;
  }

  /** The end of the word or number at {@code start}, in a run without white space. */
  int scan(char[] text, int start, int end) {
    int dottedEnd = dottedEnd(text, start, end);
    dotted = dottedEnd > start;
    if (dotted) {
      number = false;
      return dottedEnd;
    }
    int digits = 0;
    boolean hasLetter = false;
    boolean hasSeparator = false;
    int previous = ' ';
    int at = start;
    while (at < end) {
      int c = Character.codePointAt(text, at, end);
      if (Character.isLetter(c)) {
        hasLetter = true;
      } else if (Character.isDigit(c)) {
        digits++;
      } else if (!Characters.isWordPart(c)) {
        int next = Characters.at(text, at + 1, end);
        if (Character.isDigit(previous) && Character.isDigit(next) && ".,:/–".indexOf(c) >= 0) {
          hasSeparator = true;
        } else if (!joins(previous, c, next)) {
          break;
        }
      }
      previous = c;
      at += Character.charCount(c);
    }
    number = !hasLetter || hasSeparator || digits > MAX_DIGITS_IN_WORD;
    return at;
  }

  /** Whether the last scan found a number. */
  boolean foundNumber() {
    return number;
  }

  /** What kind of abbreviation the last scan found, given that a full stop follows it. */
  @Nullable Abbreviation abbreviation(char[] text, int start, int end) {
    int length = end - start;
    if (number) {
      boolean ordinal = length <= MAX_ORDINAL_LENGTH || (length <= 5 && hasStop(text, start, end));
      return ordinal && language.writesOrdinalsWithStop() ? Abbreviation.MAYBE_FINAL : null;
    }
    Abbreviation listed =
        length > MAX_ABBREVIATION_LENGTH
            ? null
            : language.abbreviation(new String(text, start, length));
    boolean initial = length == 1 && Character.isUpperCase(text[start]);
    return listed == null && (dotted || initial) ? Abbreviation.MAYBE_FINAL : listed;
  }

  private boolean joins(int previous, int c, int next) {
    return switch (c) {
      case '-', '_' -> Characters.startsWord(next);
      case '\'', '·', '׳', '״' -> Character.isLetter(next);
      case '&' -> Character.isUpperCase(previous) && Character.isUpperCase(next);
      case ':' ->
          !Character.isLowerCase(previous)
              && Character.isLowerCase(next)
              && language.joinsEndingsWithColon();
      default -> false;
    };
  }

  /** The end of {@code U.S} or {@code Ph.D}, without its last full stop, or {@code start}. */
  private int dottedEnd(char[] text, int start, int end) {
    int at = lettersEnd(text, start, end);
    if (at == start || at + 1 >= end || text[at] != '.' || !Character.isLetter(text[at + 1])) {
      return start;
    }
    int second = lettersEnd(text, at + 1, end);
    if (second - start <= MAX_ABBREVIATION_LENGTH
        && second - start > 3
        && language.abbreviation(new String(text, start, second - start)) != null) {
      return second;
    }
    if (at > start + 1) {
      return start;
    }
    while (at + 1 < end && text[at] == '.' && lettersEnd(text, at + 1, end) == at + 2) {
      at += 2;
    }
    boolean goesOn = at < end && (text[at] == '\'' || Character.isDigit(text[at]));
    return at == start + 1 || goesOn ? start : at;
  }

  private static int lettersEnd(char[] text, int start, int end) {
    int at = start;
    while (at < end && Character.isLetter(text[at])) {
      at++;
    }
    return at;
  }

  private static boolean hasStop(char[] text, int start, int end) {
    return new String(text, start, end - start).indexOf('.') >= 0;
  }
}
