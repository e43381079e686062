package dev.foreword.internal.token;

/** A piece of one file that a thread can tokenize alone. Its reader refills it. */
public final class Chunk {
  private char[] text = {};
  private int length;
  private int file;
  private long number;
  private String precedingText = "";

  /**
   * The array to fill. It has one more character than asked, for a final line end that a file
   * lacks.
   */
  public char[] buffer(int capacity) {
    if (text.length <= capacity) {
      text = new char[capacity + 1];
    }
    return text;
  }

  public void set(int length, int file, long number, String precedingText) {
    this.length = length;
    this.file = file;
    this.number = number;
    this.precedingText = precedingText;
  }

  public char[] text() {
    return text;
  }

  public int length() {
    return length;
  }

  /** The index of its file in the corpus. */
  public int file() {
    return file;
  }

  /** The chunk's sequence number in the whole corpus, from 0. */
  public long number() {
    return number;
  }

  /** Whether its first line has text in an earlier chunk. */
  public boolean continuesLine() {
    return !precedingText.isEmpty();
  }

  /** Inside a line that is longer than a chunk: enough earlier text to resume its sentence. */
  String precedingText() {
    return precedingText;
  }
}
