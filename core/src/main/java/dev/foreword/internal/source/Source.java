package dev.foreword.internal.source;

import dev.foreword.internal.token.CaseFolding;

/**
 * A source of predictions, such as a model or a profile. It answers by word, so that sources with
 * different vocabularies can be mixed; any ids stay inside it. Threads may share it.
 */
public interface Source {
  /** Tells which spellings are one word to this source. */
  CaseFolding folding();

  /** The context after the text before {@code end}. */
  SuggestionContext read(String text, int end);

  /**
   * The context at the start of a sentence, from which a {@link Mixture} follows the typed words to
   * weigh this source. It may leave out what is slow, such as a net.
   */
  Context start();
}
