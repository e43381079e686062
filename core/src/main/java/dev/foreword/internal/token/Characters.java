package dev.foreword.internal.token;

/** What the tokenizer needs to know about single characters. */
public final class Characters {
  static final char ESCAPE = '\u001B';
  static final char ZERO_WIDTH_NON_JOINER = '\u200C';
  static final char ZERO_WIDTH_JOINER = '\u200D';

  /** Latin, Greek and Cyrillic letters, which are already in normal form. */
  private static final boolean[] PLAIN_LETTER = new boolean[0x530];

  static {
    for (char c = 0; c < PLAIN_LETTER.length; c++) {
      PLAIN_LETTER[c] = (c < 0x2B0 || c > 0x385) && Character.isLetter(c);
    }
  }

  private Characters() {}

  static boolean isPlainLetter(char c) {
    return c < PLAIN_LETTER.length && PLAIN_LETTER[c];
  }

  public static boolean isAscii(String text) {
    int allBits = 0;
    for (int at = 0; at < text.length(); at++) {
      allBits |= text.charAt(at);
    }
    return allBits < 0x80;
  }

  public static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  /** All Unicode white space, and every control character but NUL and a terminal's escape. */
  public static boolean isSpace(char c) {
    if (c < 0x7F) {
      return c <= ' ' && c != 0 && c != ESCAPE;
    }
    return c <= 0xA0 || (c >= 0x1680 && Character.isSpaceChar(c));
  }

  /** Zero-width characters, such as a soft hyphen, which must not change a word. */
  public static boolean isInvisible(int c) {
    return c == 0
        || c == 0x34F
        || (c >= 0xFE00 && c <= 0xFE0F)
        || (c >= 0xE0000 && c <= 0xE01EF)
        || Character.getType(c) == Character.FORMAT;
  }

  /** The apostrophe, and what people and their editors put in its place. */
  public static boolean isApostrophe(int c) {
    return c == '\'' || c == '’' || c == '‘' || c == 'ʼ' || c == '`' || c == '´' || c == '＇';
  }

  /** A character that continues a word: a letter, a digit or a combining mark. */
  public static boolean isWordPart(int c) {
    if (c < 0x80) {
      return Character.isLetterOrDigit(c);
    }
    return startsWord(c) || isMark(c) || c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER;
  }

  /** A combining mark, such as an accent. */
  static boolean isMark(int c) {
    int type = c < 0x300 ? Character.UNASSIGNED : Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  /** A letter, a digit, or another numeral such as ½. */
  static boolean startsWord(int c) {
    return Character.isLetterOrDigit(c)
        || (c >= 0x80 && Character.getType(c) == Character.OTHER_NUMBER);
  }

  /** Pictures and symbols. The ranges also cover emoji that are newer than the JDK. */
  static boolean isEmoji(int c) {
    if (c < 0x2190 || c == 0xFFFD) {
      return false;
    }
    int type = Character.getType(c);
    return type == Character.OTHER_SYMBOL
        || type == Character.PRIVATE_USE
        || (c > 0xFFFF && !isWordPart(c));
  }

  /** The code point at {@code at}, or a space past the end. */
  static int at(char[] text, int at, int end) {
    return at < end ? Character.codePointAt(text, at, end) : ' ';
  }
}
