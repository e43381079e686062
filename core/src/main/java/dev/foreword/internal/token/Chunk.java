package dev.foreword.internal.token;

/** A piece of one file that a thread can tokenize alone. Its reader refills it. */
public final class Chunk {
  private char[] text = {};
  private int length;
  private int file;
  private long number;
  private String precedingText = "";

  /** One longer than asked, for the line end that a file may lack. */
  public char[] buffer(int capacity) {
    if (text.length <= capacity) {
      text = new char[capacity + 1];
    }
    return text;
  }

  public void set(int length, int file, long number, String leadIn) {
    this.length = length;
    this.file = file;
    this.number = number;
    this.precedingText = leadIn;
  }

  public char[] text() {
    return text;
  }

  public int length() {
    return length;
  }

  /** The file's place among the corpus's files. */
  public int file() {
    return file;
  }

  /** The chunk's place in the whole corpus, from 0. */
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
