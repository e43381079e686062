package dev.foreword.internal.token;

/** Tokens that a model replaces by a class symbol, so that their text is never stored. */
public enum TokenClass {
  NUMBER("<number>"),
  URL("<url>"),
  EMAIL("<email>"),
  NAME("<name>"),
  TAG("<tag>"),
  EMOJI("<emoji>"),

  /** What looks like a key or a generated password. */
  SECRET("<secret>"),
  /** A word that is too long, or a marker in pretokenized text. */
  UNKNOWN("<unk>");

  private final String key;

  TokenClass(String key) {
    this.key = key;
  }

  /** How the class is written in a model. No word can be spelled this way. */
  public String key() {
    return key;
  }
}
