package dev.foreword.internal.source;

import dev.foreword.internal.token.Token;
import java.util.List;

/** Follows a text token by token, and weighs each source by how well it predicted the words. */
final class WeightTracker {
  private final Context[] contexts;
  private final MixtureWeights weights;

  private WeightTracker(Context[] contexts, MixtureWeights weights) {
    this.contexts = contexts;
    this.weights = weights;
  }

  static WeightTracker start(List<Source> sources, MixtureWeights prior) {
    Context[] contexts = new Context[sources.size()];
    for (int i = 0; i < contexts.length; i++) {
      contexts[i] = sources.get(i).start();
    }
    return new WeightTracker(contexts, prior);
  }

  WeightTracker extend(Token token) {
    Context[] next = new Context[contexts.length];
    for (int i = 0; i < next.length; i++) {
      next[i] = contexts[i].extend(token);
    }
    return new WeightTracker(next, token instanceof Token.Word word ? after(word.text()) : weights);
  }

  MixtureWeights weights() {
    return weights;
  }

  private MixtureWeights after(String word) {
    double[] probabilities = new double[contexts.length];
    double[] confidences = new double[contexts.length];
    for (int i = 0; i < contexts.length; i++) {
      probabilities[i] = contexts[i].probability(word);
      confidences[i] = contexts[i].confidence();
    }
    return weights.after(probabilities, confidences);
  }
}
