package dev.foreword.evaluate;

import dev.foreword.model.Smoothing;
import dev.foreword.model.format.ContextMatch;
import dev.foreword.model.format.ModelFile;
import dev.foreword.text.token.Term;

/** Scores a stretch of ids. */
final class TokenScores {
  private TokenScores() {}

  /** Scores the ids from {@code from} to {@code to}; those before them are context. */
  static TextScore of(ModelFile model, int[] ids, int from, int to) {
    boolean ranksOnly = model.info().smoothing() == Smoothing.MLE;
    int sentenceStart = Math.max(0, from - 1);
    while (sentenceStart > Math.max(0, from - model.layout().order())
        && ids[sentenceStart] != Term.BOUNDARY) {
      sentenceStart--;
    }
    double log10 = 0;
    double unknownLog10 = 0;
    int tokens = 0;
    int ends = 0;
    int unknown = 0;
    for (int at = from; at < to; at++) {
      int id = ids[at];
      if (id == Term.GAP) {
        continue;
      }
      ContextMatch match = model.match(ids, sentenceStart, at);
      // Under mle the back-off weights only put the contexts in order.
      double scale = ranksOnly ? match.backoffTo(match.lengthFor(id)) : 1;
      double own = Math.log10(match.probability(id) / scale);
      log10 += own;
      tokens++;
      if (id == Term.UNKNOWN) {
        unknown++;
        unknownLog10 += own;
      } else if (id == Term.BOUNDARY) {
        ends++;
        sentenceStart = at;
      }
    }
    return new TextScore(log10, tokens, ends, unknown, unknownLog10);
  }
}
