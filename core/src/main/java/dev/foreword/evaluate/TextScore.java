package dev.foreword.evaluate;

/**
 * How likely a model finds a text.
 *
 * @param log10 the sum of the tokens' log10 probabilities
 * @param tokens the tokens that were scored, with the sentence ends and the unknown ones
 * @param sentenceEnds how many of them end a sentence
 * @param unknown how many of them the model lacks
 * @param unknownLog10 the part of {@code log10} that comes from those
 */
public record TextScore(
    double log10, long tokens, long sentenceEnds, long unknown, double unknownLog10) {
  /** The score of an empty text. */
  public static final TextScore EMPTY = new TextScore(0, 0, 0, 0, 0);

  /** The score of both texts. */
  public TextScore plus(TextScore other) {
    return new TextScore(
        log10 + other.log10,
        tokens + other.tokens,
        sentenceEnds + other.sentenceEnds,
        unknown + other.unknown,
        unknownLog10 + other.unknownLog10);
  }

  public double perplexity() {
    return Math.pow(10, -log10 / (double) tokens);
  }

  public double perplexityWithoutUnknown() {
    return Math.pow(10, -(log10 - unknownLog10) / (double) (tokens - unknown));
  }

  public double unknownPercent() {
    return 100.0 * (double) unknown / (double) (tokens - sentenceEnds);
  }
}
