package dev.foreword.internal.source;

import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Adapts a source to a mixture that folds case differently: a pretokenized model tells {@code The}
 * from {@code the}, and a Turkish one {@code I} from {@code i}. Of the source's words that share a
 * key in the mixture, the likeliest stands for all.
 *
 * @param folding the mixture's
 */
record RefoldedContext(SuggestionContext context, CaseFolding folding)
    implements SuggestionContext {

  /** The context itself, if its source folds case as the mixture does. */
  static SuggestionContext of(SuggestionContext context, CaseFolding own, CaseFolding mixture) {
    // Each way of folding gives this letter another key.
    return own.key("I").equals(mixture.key("I")) ? context : new RefoldedContext(context, mixture);
  }

  @Override
  public SuggestionContext extend(Token token) {
    return new RefoldedContext(context.extend(token), folding);
  }

  @Override
  public double probability(String word) {
    String variant = likeliestVariant(word);
    return variant == null ? 0 : context.probability(variant);
  }

  @Override
  public double confidence() {
    return context.confidence();
  }

  @Override
  public List<Candidate> best(@Nullable TypedPrefix prefix, int k, double floor) {
    if (prefix == null) {
      return context.best(null, k, floor);
    }
    List<Candidate> best = new ArrayList<>();
    for (String letters : caseVariants(prefix.letters())) {
      best.addAll(context.best(new TypedPrefix(letters, prefix.fuzzy()), k, floor));
    }
    best.sort(null);
    Set<String> seen = new HashSet<>();
    return best.stream().filter(each -> seen.add(each.key())).limit(k).toList();
  }

  @Override
  public int contextLength(String word) {
    String variant = likeliestVariant(word);
    return variant == null ? 0 : context.contextLength(variant);
  }

  @Override
  public @Nullable Spelling spelling(String word) {
    String variant = likeliestVariant(word);
    return variant == null ? null : context.spelling(variant);
  }

  @Override
  public boolean allows(String word) {
    return context.allows(word);
  }

  private @Nullable String likeliestVariant(String word) {
    String key = folding.key(word);
    String best = null;
    for (String variant : caseVariants(word)) {
      Spelling spelling = context.spelling(variant);
      if (spelling != null
          && folding.key(spelling.text()).equals(key)
          && (best == null || context.probability(variant) > context.probability(best))) {
        best = variant;
      }
    }
    return best;
  }

  private Set<String> caseVariants(String word) {
    String key = folding.key(word);
    return new LinkedHashSet<>(
        List.of(key, folding.language().capitalise(key), folding.language().upperCase(key), word));
  }
}
