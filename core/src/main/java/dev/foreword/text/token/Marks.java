package dev.foreword.text.token;

/** Punctuation: its standard forms, and what each mark means for the sentence. */
final class Marks {
  static final char OPEN_QUOTE = '“';
  static final char CLOSE_QUOTE = '”';
  static final char ELLIPSIS = '…';
  static final char DASH = '—';

  private Marks() {}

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

  static boolean endsSentence(char mark) {
    return mark == '.' || mark == '!' || mark == '?';
  }

  /** Whether a quote directly after this mark opens a quotation. */
  static boolean leadsIn(char mark) {
    return mark == '(' || mark == DASH || mark == OPEN_QUOTE || mark == ':';
  }

  /** The end of a face such as {@code :-)} or {@code <3} at {@code start}, or {@code start}. */
  static int emoticonEnd(char[] text, int start, int end) {
    int at = start + 1;
    String mouths;
    switch (text[start]) {
      case ':', ';', '=' -> {
        mouths = ")(DPp/";
        at += at < end && (text[at] == '-' || text[at] == '\'') ? 1 : 0;
      }
      case '<' -> mouths = "3";
      default -> {
        return start;
      }
    }
    if (at == end || mouths.indexOf(text[at]) < 0) {
      return start;
    }
    at = repeatEnd(text, at, end);
    return Characters.startsWord(Characters.at(text, at, end)) ? start : at;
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
