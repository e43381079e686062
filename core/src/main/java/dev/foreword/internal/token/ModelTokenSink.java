package dev.foreword.internal.token;

import dev.foreword.text.TextSettings;

/**
 * Maps the tokenizer's output to the tokens that a model sees, the same way for training and for
 * queries.
 */
public abstract class ModelTokenSink implements TokenSink {
  private static final char[][] CLASS_KEYS = new char[TokenClass.values().length][];

  static {
    for (TokenClass kind : TokenClass.values()) {
      CLASS_KEYS[indexOf(kind)] = kind.key().toCharArray();
    }
  }

  private final boolean wordsOnly;
  private final boolean marksSentences;
  private final char[] mark = new char[1];

  /** Without {@code marksSentences}, a sentence's end is a gap like any other. */
  protected ModelTokenSink(TextSettings.Tokens tokens, boolean marksSentences) {
    this.wordsOnly = tokens == TextSettings.Tokens.WORDS;
    this.marksSentences = marksSentences;
  }

  /** A punctuation mark or a class, by its key. */
  protected abstract void nonWord(char[] key);

  /** One of the reserved ids of {@link Term}. */
  protected abstract void reserved(int id);

  @Override
  public final void punctuation(char standard) {
    if (!wordsOnly) {
      mark[0] = standard;
      nonWord(mark);
    }
  }

  @Override
  public final void classed(TokenClass kind, char[] text, int start, int end) {
    if (wordsOnly || (kind == TokenClass.UNKNOWN && !marksSentences)) {
      reserved(Term.GAP);
    } else if (kind == TokenClass.UNKNOWN) {
      reserved(Term.UNKNOWN);
    } else {
      nonWord(CLASS_KEYS[indexOf(kind)]);
    }
  }

  @Override
  public final void endSentence() {
    reserved(sentenceEdge());
  }

  /** The id that stands between sentences, and before the first. */
  public final int sentenceEdge() {
    return marksSentences ? Term.BOUNDARY : Term.GAP;
  }

  @SuppressWarnings("EnumOrdinal") // only an index into a table built in this class
  private static int indexOf(TokenClass kind) {
    return kind.ordinal();
  }
}
