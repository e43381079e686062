package dev.foreword.internal.token;

/** Receives the tokens of a text in order. The arrays are valid only during the call. */
public interface TokenSink {
  /**
   * A word, in the case it was written in, and otherwise in normal form: composed, without
   * invisible marks, and with plain apostrophes and hyphens.
   *
   * @param leading whether it opens a sentence or a quotation, where a capital is uninformative
   */
  void word(char[] text, int start, int end, boolean leading);

  /** A punctuation mark or symbol. Variants and repeats of a mark arrive as one standard mark. */
  void punctuation(char mark);

  /** A token that a model replaces by its class, such as a number or a URL. */
  void classed(TokenClass kind, char[] text, int start, int end);

  /** The end of a sentence, which had at least one token. */
  void endSentence();

  /** The end of a line, after the end of its last sentence. Empty lines have one too. */
  default void endLine() {}
}
