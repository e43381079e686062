package dev.foreword.internal.token;

/** Punctuation: its standard forms, and what each mark means for the sentence. */
final class Punctuation {
  static final char OPEN_QUOTE = '“';
  static final char CLOSE_QUOTE = '”';
  static final char ELLIPSIS = '…';
  static final char DASH = '—';

  private Punctuation() {}

  /** The one mark that stands for all variants of {@code c}. Any quote gives the closing one. */
  static char standard(char c) {
    return switch (c) {
      case '"', '\'', '“', '”', '„', '‟', '‚', '«', '»', '‹', '›', '″' -> CLOSE_QUOTE;
      case '-', '‒', '–', '—', '―', '−' -> DASH;
      case '[', '{', '（' -> '(';
      case ']', '}', '）' -> ')';
      case '！', '‼', '⁉', '‽' -> '!';
      case '？', '؟', '⁇', '⁈' -> '?';
      case '。', '।', '॥', '۔', '։', '።' -> '.';
      case '，', '،', '、' -> ',';
      default -> Character.isSurrogate(c) ? '\uFFFD' : c;
    };
  }

  static boolean isCommon(char c) {
    return c == '.' || c == ',' || c == '!' || c == '?';
  }

  static boolean endsSentence(char mark) {
    return mark == '.' || mark == '!' || mark == '?';
  }

  /** Whether a quote directly after this mark opens a quotation. */
  static boolean precedesOpeningQuote(char mark) {
    return mark == '(' || mark == DASH || mark == OPEN_QUOTE || mark == ':';
  }

  /**
   * The end of the suffix in {@code U.S.'s}, {@code @jo's} or {@code reason(s)}, which would
   * otherwise count as the word s, or {@code start}.
   */
  static int suffixEnd(char[] text, int start, int end) {
    if (start + 1 == end || text[start + 1] != 's') {
      return start;
    }
    int after = Characters.at(text, start + 2, end);
    if (text[start] == '(') {
      return after == ')' ? start + 3 : start;
    }
    return text[start] == '\'' && after != '\'' && !Characters.isWordPart(after)
        ? start + 2
        : start;
  }

  /** Where the quotes and brackets that open a run end. */
  static int openingEnd(char[] text, int start, int end) {
    int at = start;
    while (at < end && "([{<\"'“„«*".indexOf(text[at]) >= 0) {
      at++;
    }
    return at;
  }

  /** Where the punctuation that closes a run starts. */
  static int closingStart(char[] text, int start, int end) {
    int at = end;
    while (at > start && ".,;:!?)]}>\"'”“»«…".indexOf(text[at - 1]) >= 0) {
      at--;
    }
    return at;
  }

  /** The end of the repeats of the character at {@code start}. */
  static int repeatEnd(char[] text, int start, int end) {
    int at = start + 1;
    while (at < end && text[at] == text[start]) {
      at++;
    }
    return at;
  }
}
