package dev.foreword.predict;

import dev.foreword.internal.casing.TypedCase;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.profile.PhraseIndex;
import dev.foreword.internal.profile.ProfileSource;
import dev.foreword.internal.rank.ModelContext;
import dev.foreword.internal.rank.ModelSource;
import dev.foreword.internal.source.Candidate;
import dev.foreword.internal.source.Mixture;
import dev.foreword.internal.source.Source;
import dev.foreword.internal.source.Spelling;
import dev.foreword.internal.source.SuggestionContext;
import dev.foreword.internal.source.TypedPrefix;
import dev.foreword.internal.token.CaseFolding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question about one place in a text: it reads the sources, ranks, and gives the words their
 * case. The profile does not change until it is closed.
 */
final class Query implements AutoCloseable {
  private final ModelFile[] files;
  private final CaseFolding folding;
  private final @Nullable PhraseIndex profile;
  private final SuggestionContext context;

  /** That of the first model, which decides where sentences start. */
  private final ModelContext first;

  private final boolean isMixture;

  /** The context is the text before {@code end}. */
  Query(
      ModelSources sources,
      @Nullable PhraseIndex profile,
      CaseFolding folding,
      String text,
      int end) {
    List<ModelSource> models = sources.sources;
    files = new ModelFile[models.size()];
    for (int i = 0; i < files.length; i++) {
      files[i] = models.get(i).file();
    }
    this.folding = folding;
    this.profile = profile;
    isMixture = profile != null || models.size() > 1;
    if (profile != null) {
      profile.readLock().lock();
    }
    try {
      if (isMixture) {
        Source own =
            profile == null ? null : new ProfileSource(profile, folding, sources.anyFilter);
        Mixture mixture = Mixture.read(models, own, folding, text, end);
        context = mixture;
        first = (ModelContext) mixture.first();
      } else {
        first = models.get(0).read(text, end);
        context = first;
      }
    } catch (RuntimeException | Error e) {
      unlock();
      throw e;
    }
  }

  /** Refuses the answer if a model was overwritten meanwhile. */
  @Override
  public void close() {
    unlock();
    for (ModelFile file : files) {
      file.requireUnchanged();
    }
  }

  private void unlock() {
    if (profile != null) {
      profile.readLock().unlock();
    }
  }

  /** The best words that fit the prefix, or of all; {@code k} is at least 1. */
  List<Suggestion> best(int k, @Nullable TypedPrefix prefix) {
    TypedCase typedCase =
        prefix == null || !folding.foldsCase()
            ? null
            : new TypedCase(folding.language(), prefix.letters());
    List<Candidate> best = context.best(prefix, k, 0);
    List<Suggestion> suggestions = new ArrayList<>(best.size());
    for (Candidate each : best) {
      suggestions.add(
          new Suggestion(
              typedCase == null ? atThisPlace(each.word()) : typedCase.apply(each.word()),
              isMixture ? each.score() : first.shownScore(each.score(), each.contextLength()),
              each.contextLength(),
              kind(prefix, each),
              each.fromProfile()));
    }
    return Collections.unmodifiableList(suggestions);
  }

  double probability(String word) {
    double probability = context.probability(word);
    return isMixture ? probability : first.shownScore(probability, first.contextLength(word));
  }

  /** Its key, if it is no known word. */
  String spelling(String word) {
    Spelling spelling = context.spelling(word);
    return spelling == null ? folding.key(word) : atThisPlace(spelling.text());
  }

  private String atThisPlace(String spelling) {
    return first.takesCapital() ? folding.language().capitalise(spelling) : spelling;
  }

  private static Suggestion.Kind kind(@Nullable TypedPrefix prefix, Candidate candidate) {
    if (prefix == null) {
      return Suggestion.Kind.NEXT;
    }
    return candidate.typoWeight() < 1 ? Suggestion.Kind.CORRECTION : Suggestion.Kind.COMPLETION;
  }
}
