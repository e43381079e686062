package dev.foreword.internal.model;

import java.util.function.IntPredicate;

/**
 * Chooses among the terms that share a key. An imported model may tell {@code May} from {@code
 * may}, or {@code --} from {@code -}, and each has probabilities of its own. In any other model, a
 * term is its only variant.
 */
public final class CaseVariants {
  private CaseVariants() {}

  /** The variant from {@code first} on that has this spelling, or -1. */
  static int spelled(Vocabulary vocabulary, int first, String spelling) {
    int variant = first;
    do {
      if (vocabulary.spelling(variant).equals(spelling)) {
        return variant;
      }
    } while (vocabulary.sharesKeyWithNext(variant++));
    return -1;
  }

  /** Narrows the allowed ids to each word's likeliest variant, so that none is suggested twice. */
  public static IntPredicate oneOfEach(ContextMatch match, IntPredicate allowed) {
    return match.vocabulary().hasVariants()
        ? id -> allowed.test(id) && likeliest(match, id) == id
        : allowed;
  }

  /** The id's likeliest variant in the context. A tie goes to the lower id. */
  public static int likeliest(ContextMatch match, int id) {
    Vocabulary vocabulary = match.vocabulary();
    int variant = id;
    while (vocabulary.sharesKeyWithNext(variant - 1)) {
      variant--;
    }
    int best = variant;
    while (vocabulary.sharesKeyWithNext(variant++)) {
      best = match.probability(variant) > match.probability(best) ? variant : best;
    }
    return best;
  }
}
