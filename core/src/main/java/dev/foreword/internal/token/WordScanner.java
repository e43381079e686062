package dev.foreword.internal.token;

import dev.foreword.internal.token.Language.Abbreviation;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds where a word or a number ends, and whether a full stop after it belongs to it. */
final class WordScanner {
  /** Enough for {@code 1980s}; more digits make a code or a phone number, whatever else is in. */
  private static final int MAX_DIGITS_IN_WORD = 4;

  private static final int AREA_CODE_DIGITS = 3;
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
    int plainEnd = start;
    while (plainEnd < end && Characters.isPlainLetter(text[plainEnd])) {
      plainEnd++;
    }
    // The fast path: plain letters, with at most one common mark to end the run.
    if (plainEnd == end || (plainEnd + 1 == end && Punctuation.isCommon(text[plainEnd]))) {
      return plainWord(plainEnd);
    }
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
          at = c == '.' ? dottedTailEnd(text, start, at, end) : at;
          break;
        }
      }
      previous = c;
      at += Character.charCount(c);
    }
    number =
        !hasLetter
            || hasSeparator
            || digits > MAX_DIGITS_IN_WORD
            || (digits >= AREA_CODE_DIGITS && isPhoneNumber(text, start, at));
    return at;
  }

  /** In place of a scan, for plain letters that are known to end there. Returns that end. */
  int plainWord(int end) {
    number = false;
    dotted = false;
    return end;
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
    int lastPart = end;
    while (lastPart > start && text[lastPart - 1] != '-') {
      lastPart--;
    }
    Abbreviation listed =
        end - lastPart > MAX_ABBREVIATION_LENGTH
            ? null
            : language.abbreviation(new String(text, lastPart, end - lastPart));
    boolean initial = length == 1 && Character.isUpperCase(text[start]);
    boolean looksShort = dotted || initial || language.endsAsAbbreviation(text, start, end);
    return listed == null && looksShort ? Abbreviation.MAYBE_FINAL : listed;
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
    boolean continues = at < end && (text[at] == '\'' || Character.isDigit(text[at]));
    return at == start + 1 || continues ? start : at;
  }

  /** Extends past the first full stop of {@code anti-U.S} or {@code 9p.m}, or returns that stop. */
  private int dottedTailEnd(char[] text, int start, int stop, int end) {
    int letter = stop - 1;
    if (letter > start && (text[letter - 1] == '-' || Character.isDigit(text[letter - 1]))) {
      int tailEnd = dottedEnd(text, letter, end);
      dotted = tailEnd > stop;
      return Math.max(stop, tailEnd);
    }
    return stop;
  }

  /** Such as {@code 1-800-flowers}, {@code 555-CALL} or the extension {@code x1234}. */
  private static boolean isPhoneNumber(char[] text, int start, int end) {
    String word = new String(text, start, end - start);
    if (text[start] == 'x' || word.startsWith("ext")) {
      return digitsEnd(text, text[start] == 'x' ? start + 1 : start + 3, end) == end;
    }
    boolean dialled = word.startsWith("1-");
    int code = dialled ? start + 2 : start;
    int codeEnd = code + AREA_CODE_DIGITS;
    return digitsEnd(text, code, end) == codeEnd
        && codeEnd < end
        && text[codeEnd] == '-'
        && (dialled || word.equals(word.toUpperCase(Locale.ROOT)));
  }

  private static int digitsEnd(char[] text, int start, int end) {
    int at = start;
    while (at < end && Character.isDigit(text[at])) {
      at++;
    }
    return at;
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
