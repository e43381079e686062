package dev.foreword.internal.prune;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.ContextSource.Metadata;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;

/** One choice of threshold, with the vocabulary, the ids and the unigrams that follow from it. */
public final class PruningPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  final PruningThreshold threshold;

  /** For each old id, the number of kept terms before it: its new id, if it is kept. */
  final int[] newId;

  /** By old id, as the file will hold them. */
  final float[] unigrams;

  private final PruningScores scores;
  private final Layout layout;

  /** The weights are the unnormalised unigram probabilities, by old id. */
  PruningPlan(
      Metadata whole,
      PruningScores scores,
      PruningThreshold threshold,
      float[] weights,
      Quantizer quantizer,
      boolean keepsTotals) {
    this.scores = scores;
    this.threshold = threshold;
    newId = new int[weights.length + 1];
    for (int id = 0; id < weights.length; id++) {
      newId[id + 1] = newId[id] + (keeps(id) ? 1 : 0);
    }
    layout = Layout.of(whole.order(), keptTerms(whole), quantizer, keepsTotals);
    unigrams = scores.normalised ? normalise(weights) : whole.unigrams();
  }

  public PruningScores scores() {
    return scores;
  }

  public Layout layout() {
    return layout;
  }

  /** Where a range of words that starts or ends at the old id now does. */
  public int newId(int oldId) {
    return newId[oldId];
  }

  /** The pruned model's metadata. */
  Metadata metadata(Metadata whole) {
    float[] kept = new float[layout.terms()];
    for (int id = 0; id < unigrams.length; id++) {
      if (keeps(id)) {
        kept[newId[id]] = unigrams[id];
      }
    }
    return new Metadata(
        whole.smoothing(),
        whole.text(),
        whole.tokens(),
        whole.orderParameters(),
        keptTerms(whole),
        kept);
  }

  private List<Term> keptTerms(Metadata whole) {
    int[] oldIds = IntStream.range(0, whole.terms().size()).filter(this::keeps).toArray();
    return new AbstractList<>() {
      @Override
      public Term get(int id) {
        return whole.terms().get(oldIds[id]);
      }

      @Override
      public int size() {
        return oldIds.length;
      }
    };
  }

  private boolean keeps(int id) {
    return threshold.breakTie(scores.wordScores[id], threshold.winsTies(id)) >= threshold.score();
  }

  /** The weight of the words that are left out goes to the unknown word. */
  private float[] normalise(float[] weights) {
    double all = 0;
    double unknown = weights[Term.UNKNOWN];
    for (int id = Term.UNKNOWN; id < weights.length; id++) {
      all += weights[id];
      unknown += keeps(id) ? 0 : weights[id];
    }
    float[] probabilities = new float[weights.length];
    for (int id = Term.UNKNOWN; id < weights.length; id++) {
      double weight = id == Term.UNKNOWN ? unknown : weights[id];
      probabilities[id] = layout.fineQuantizer().round((float) (weight / all));
    }
    return probabilities;
  }
}
