package dev.foreword.internal.source;

import dev.foreword.internal.token.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A context that can also find its best words. */
public interface SuggestionContext extends Context {
  @Override
  SuggestionContext extend(Token token);

  /**
   * The best {@code k} words that may be suggested, best first; {@code k} is at least 1.
   *
   * @param prefix what they must fit, or null for all words
   * @param floor words that score less may be left out
   */
  List<Candidate> best(@Nullable TypedPrefix prefix, int k, double floor);

  /** The length of the longest context that the source has seen the word follow. */
  int contextLength(String word);

  /** How the source writes the word in mid-sentence, or null if it does not know it. */
  @Nullable Spelling spelling(String word);

  /** Whether the word may be suggested in this source's language. */
  boolean allows(String word);
}
