package dev.foreword.internal.arpa;

/** A fault at one line of an ARPA file. Of those that threads find, the first is reported. */
final class ArpaSyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int QUOTED_LENGTH = 40;

  final long line;

  ArpaSyntaxException(long line, String fault) {
    super(fault);
    this.line = line;
  }

  /** A piece of the file, short enough for a message. */
  static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= QUOTED_LENGTH;
    return "'"
        + (fits ? text : text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) + "...")
        + "'";
  }
}
