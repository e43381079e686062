package dev.foreword.internal.source;

import dev.foreword.internal.token.Token;

/** A source's distribution over the next word, at one place in a text. One thread may use it. */
public interface Context {
  /**
   * The context one token later, without reading the text again. This one does not change. Where
   * reading looks only so far back, extending may remember a little more.
   */
  Context extend(Token token);

  /** The probability of the word, in any case that the source folds; 0 if it does not know it. */
  double probability(String word);

  /**
   * How much the source knows here, which scales its weight in a mixture. A model has at most 1.
   */
  double confidence();
}
