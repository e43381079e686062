package dev.foreword.internal.arpa;

/** Whole lines from one section of an ARPA file. The {@link ArpaReader} refills it. */
final class LineBlock {
  /** No line may be longer. */
  static final int CAPACITY = 1 << 18;

  /** One longer than its capacity, for the line end that a file may lack. */
  final char[] text = new char[CAPACITY + 1];

  int start;
  int end;

  /** The length of the section's n-grams. */
  int n;

  /** The number of the line at {@link #start}, from 1. */
  long line;

  /** Other white space is part of a word, as in KenLM. */
  static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }

  static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  int skipSpaces(int from) {
    int at = from;
    while (isSpace(text[at])) {
      at++;
    }
    return at;
  }

  /** The start of the line after the line end at this position. */
  int nextLine(int lineEnd) {
    return text[lineEnd] == '\r' && lineEnd + 1 < end && text[lineEnd + 1] == '\n'
        ? lineEnd + 2
        : lineEnd + 1;
  }
}
