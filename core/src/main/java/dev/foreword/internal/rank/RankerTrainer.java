package dev.foreword.internal.rank;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Finds the ranker's weights under which some held-out words are likeliest, by Newton's method. A
 * prior holds them near the default ones, so a short text changes little.
 */
public final class RankerTrainer {
  private static final int COUNT = FeatureExtractor.COUNT;

  /** The inverse variance of the prior. */
  private static final double PRIOR = 4;

  private static final int MAX_ITERATIONS = 30;
  private static final int MAX_STEP_HALVINGS = 12;

  /** A round that gains less log likelihood is the last. */
  private static final double TOLERANCE = 0.05;

  /** Less likely words are left out of the Hessian, which changes only the way to the best. */
  private static final double MIN_HESSIAN_SHARE = 1e-3;

  /** One held-out word, and what the ranker knew before it. */
  public static final class Example {
    /** By shortlisted word, without the zeros at the end. The last stands for all other words. */
    private final float[][] features;

    private final float[] bases;
    private final int answer;

    Example(RankingContext context, String key, int id) {
      Shortlist words = context.shortlist;
      CandidateFeatures right = context.shortlisted(key, id);
      FeatureExtractor values = new FeatureExtractor(context);
      features = new float[words.size() + 1][];
      bases = new float[features.length];
      int place = words.size();
      for (int i = 0; i < words.size(); i++) {
        features[i] = values.of(words.get(i));
        bases[i] = (float) words.get(i).base;
        place = words.get(i).equals(right) ? i : place;
      }
      features[words.size()] = new float[0];
      bases[words.size()] = (float) context.rest;
      answer = place;
    }
  }

  private final List<Example> examples;
  private final float[] defaults = Feature.defaultWeights();

  // Of the cost at the weights that were last tried.
  private final double[] gradient = new double[COUNT];
  private final double[][] hessian = new double[COUNT][COUNT];

  private RankerTrainer(List<Example> examples) {
    this.examples = examples;
  }

  /** The example of this word after this text. The source must adapt. */
  public static Example example(ModelSource model, String text, String word) {
    return model.read(text, text.length()).example(model.folding.normalForm(word));
  }

  /** About how many words an example after this text holds. */
  public static int size(ModelSource model, String text) {
    int typed = Math.min(text.length() / 8, RecentWords.WINDOW * 2 / 3);
    return 1 + typed + (model.ranker.shortlistsTopWords ? RankingContext.NGRAM_TOP_K : 0);
  }

  /** The weights by name, as a model file stores them. */
  public static Map<String, Float> weights(List<Example> examples) {
    float[] weights = new RankerTrainer(examples).minimise();
    Map<String, Float> named = new LinkedHashMap<>();
    for (Feature feature : Feature.values()) {
      // Rounded, since the last bits of a logarithm differ between processors.
      float weight = Math.round(weights[feature.index()] * 100) / 100f;
      named.put(feature.name().toLowerCase(Locale.ROOT), weight);
    }
    return named;
  }

  private float[] minimise() {
    float[] weights = defaults;
    double cost = cost(weights);
    for (int round = 0; round < MAX_ITERATIONS; round++) {
      double[] step = Cholesky.solve(hessian, gradient);
      float[] tried = new float[COUNT];
      double after = Double.POSITIVE_INFINITY;
      for (int halvings = 0; !(after < cost) && halvings < MAX_STEP_HALVINGS; halvings++) {
        for (int i = 0; i < COUNT; i++) {
          tried[i] = (float) (weights[i] - Math.scalb(step[i], -halvings));
        }
        after = cost(tried);
      }
      if (!(after < cost - TOLERANCE)) {
        return after < cost ? tried : weights;
      }
      weights = tried;
      cost = after;
    }
    return weights;
  }

  /** The negative log of the posterior. It sets the gradient, and the Hessian's lower half. */
  private double cost(float[] weights) {
    double cost = 0;
    for (int i = 0; i < COUNT; i++) {
      double offset = weights[i] - defaults[i];
      cost += PRIOR * offset * offset / 2;
      gradient[i] = PRIOR * offset;
      Arrays.fill(hessian[i], 0);
      hessian[i][i] = PRIOR;
    }
    for (Example example : examples) {
      cost += add(example, weights);
    }
    return cost;
  }

  private double add(Example example, float[] weights) {
    double[] scores = new double[example.bases.length];
    double sum = 0;
    for (int word = 0; word < scores.length; word++) {
      float[] features = example.features[word];
      scores[word] =
          example.bases[word]
              * Math.exp(FeatureExtractor.boost(features, 0, features.length, weights));
      sum += scores[word];
    }
    double[] mean = new double[COUNT];
    for (int word = 0; word < scores.length; word++) {
      float[] features = example.features[word];
      for (int i = 0; i < features.length; i++) {
        mean[i] += scores[word] / sum * features[i];
        gradient[i] += (scores[word] / sum - (word == example.answer ? 1 : 0)) * features[i];
      }
    }
    double[] offsets = new double[COUNT];
    for (int word = 0; word < scores.length; word++) {
      if (scores[word] > MIN_HESSIAN_SHARE * sum) {
        float[] features = example.features[word];
        for (int i = 0; i < COUNT; i++) {
          offsets[i] = (i < features.length ? features[i] : 0) - mean[i];
        }
        addSquare(offsets, scores[word] / sum);
      }
    }
    return Math.log(sum / scores[example.answer]);
  }

  private void addSquare(double[] offsets, double probability) {
    for (int i = 0; i < COUNT; i++) {
      double[] row = hessian[i];
      double factor = probability * offsets[i];
      for (int j = 0; factor != 0 && j <= i; j++) {
        row[j] += factor * offsets[j];
      }
    }
  }
}
