package dev.foreword.internal.source;

/**
 * The interpolation weights of a mixture, inferred from the words typed so far. Immutable.
 *
 * <p>Each hypothesis says which sources the text is like: some of the models, with the profile or
 * without it. The others keep a small weight. Each typed word updates the hypotheses by Bayes'
 * rule, and a little of the prior is mixed back in, so that a change of language is followed: the
 * fixed-share algorithm of Herbster and Warmuth (1998).
 */
final class MixtureWeights {

  /** The weight of a model that the text is not like. */
  private static final double UNLIKE_MODEL = 0.02;

  /** The weights of a profile, beside the models' 1. They scale its confidence. */
  private static final double LIKE_PROFILE = 2;

  private static final double UNLIKE_PROFILE = 0.1;

  private static final double LIKE_PROFILE_PRIOR = 0.8;

  /** The chance, at each word, that the hypothesis changes. */
  private static final double SWITCH_RATE = 0.02;

  /** By hypothesis and source. */
  private final double[][] weights;

  private final double[] prior;
  private final double[] posterior;

  private MixtureWeights(double[][] weights, double[] prior, double[] posterior) {
    this.weights = weights;
    this.prior = prior;
    this.posterior = posterior;
  }

  /** Before any text. The profile is the last source. */
  static MixtureWeights prior(int models, boolean hasProfile) {
    int subsets = (1 << models) - 1;
    double[][] weights = new double[subsets * (hasProfile ? 2 : 1)][models + (hasProfile ? 1 : 0)];
    double[] prior = new double[weights.length];
    for (int hypothesis = 0; hypothesis < weights.length; hypothesis++) {
      int subset = hypothesis % subsets + 1;
      for (int model = 0; model < models; model++) {
        boolean isLike = (subset >> model & 1) != 0;
        weights[hypothesis][model] = isLike ? 1.0 / Integer.bitCount(subset) : UNLIKE_MODEL;
      }
      prior[hypothesis] = 1.0 / subsets;
      if (hasProfile) {
        boolean isLike = hypothesis < subsets;
        weights[hypothesis][models] = isLike ? LIKE_PROFILE : UNLIKE_PROFILE;
        prior[hypothesis] *= isLike ? LIKE_PROFILE_PRIOR : 1 - LIKE_PROFILE_PRIOR;
      }
    }
    return new MixtureWeights(weights, prior, prior);
  }

  /** After a word to which each source gave this probability, with this confidence. */
  MixtureWeights after(double[] probabilities, double[] confidences) {
    double[] next = new double[posterior.length];
    double total = 0;
    for (int hypothesis = 0; hypothesis < next.length; hypothesis++) {
      double likelihood = 0;
      double sum = 0;
      for (int source = 0; source < probabilities.length; source++) {
        double weight = weights[hypothesis][source] * confidences[source];
        likelihood += weight * probabilities[source];
        sum += weight;
      }
      next[hypothesis] = posterior[hypothesis] * likelihood / sum;
      total += next[hypothesis];
    }
    if (!(total > 0)) {
      return this; // No source knows the word.
    }
    for (int hypothesis = 0; hypothesis < next.length; hypothesis++) {
      next[hypothesis] =
          (1 - SWITCH_RATE) * next[hypothesis] / total + SWITCH_RATE * prior[hypothesis];
    }
    return new MixtureWeights(weights, prior, next);
  }

  /** Each source's share where they have these confidences. The shares add up to 1. */
  double[] shares(double[] confidences) {
    double[] shares = new double[confidences.length];
    for (int hypothesis = 0; hypothesis < posterior.length; hypothesis++) {
      double sum = 0;
      for (int source = 0; source < shares.length; source++) {
        sum += weights[hypothesis][source] * confidences[source];
      }
      for (int source = 0; source < shares.length; source++) {
        shares[source] +=
            posterior[hypothesis] * weights[hypothesis][source] * confidences[source] / sum;
      }
    }
    double total = 0;
    for (double share : shares) {
      total += share;
    }
    for (int source = 0; source < shares.length; source++) {
      shares[source] /= total;
    }
    return shares;
  }
}
