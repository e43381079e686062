package dev.foreword.text.token;

/** A piece of one file that a thread can tokenize alone. The {@link Chunker} refills it. */
public final class Chunk {
  static final int CAPACITY = 1 << 18;

  /** One longer than its capacity, for the line end that a file may lack. */
  private final char[] text = new char[CAPACITY + 1];

  private int length;
  private int file;
  private long number;
  private String leadIn = "";

  void describe(int length, int file, long number, String leadIn) {
    this.length = length;
    this.file = file;
    this.number = number;
    this.leadIn = leadIn;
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
    return !leadIn.isEmpty();
  }

  /** Inside a line that is longer than a chunk: enough earlier text to resume its sentence. */
  String leadIn() {
    return leadIn;
  }
}
