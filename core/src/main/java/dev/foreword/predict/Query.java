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
import dev.foreword.internal.token.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One query at one place in a text: it reads the sources, ranks, and gives the words their case.
 * The profile does not change until it is closed.
 */
final class Query implements AutoCloseable {
  private final List<ModelSource> models;
  private final ModelFile[] files;
  private final CaseFolding folding;
  private final @Nullable PhraseIndex profile;
  private final SuggestionContext context;

  /** That of the first model, which decides where sentences start. */
  private final ModelContext first;

  private final boolean isMixture;

  /** The context is the text before {@code end}. */
  Query(ModelSources sources, @Nullable PhraseIndex profile, String text, int end) {
    models = sources.sources;
    files = new ModelFile[models.size()];
    for (int i = 0; i < files.length; i++) {
      files[i] = models.get(i).file();
    }
    folding = sources.folding;
    this.profile = profile;
    isMixture = profile != null || models.size() > 1;
    if (profile != null) {
      profile.readLock().lock();
    }
    try {
      if (isMixture) {
        Source own =
            profile == null
                ? null
                : new ProfileSource(profile, models.get(0).folding(), sources.anyFilter);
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
    for (int wanted = k; ; ) {
      List<Suggestion> found = suggestions(context.best(prefix, wanted, 0), prefix);
      if (models.size() == 1) {
        return found;
      }
      // Words of two languages can take the same capitals, as English "it" and Turkish "ıt" do.
      Set<String> seen = new HashSet<>();
      List<Suggestion> distinct = found.stream().filter(each -> seen.add(each.word())).toList();
      if (distinct.size() >= k || found.size() < wanted) {
        return distinct.subList(0, Math.min(k, distinct.size()));
      }
      wanted += k - distinct.size();
    }
  }

  private List<Suggestion> suggestions(List<Candidate> best, @Nullable TypedPrefix prefix) {
    List<Suggestion> suggestions = new ArrayList<>(best.size());
    for (Candidate each : best) {
      suggestions.add(
          new Suggestion(
              cased(each.word(), prefix),
              isMixture ? each.score() : first.shownScore(each.score(), each.contextLength()),
              each.contextLength(),
              kind(prefix, each),
              each.fromProfile()));
    }
    return Collections.unmodifiableList(suggestions);
  }

  double probability(String word) {
    double probability = context.probability(knownForm(word));
    return isMixture ? probability : first.shownScore(probability, first.contextLength(word));
  }

  /** Its key, if it is no known word. */
  String spelling(String word) {
    Spelling spelling = context.spelling(knownForm(word));
    return spelling == null ? folding.key(word) : cased(spelling.text(), null);
  }

  /** The index of the model that gives the word the most, or 0 if the profile does. */
  int origin(String word) {
    int origin =
        models.size() > 1 && context instanceof Mixture mixture
            ? mixture.origin(knownForm(word))
            : 0;
    return origin < models.size() ? origin : 0;
  }

  /** A word with one model's capitals, such as English {@code It}, may be unknown by another's. */
  private String knownForm(String word) {
    String form = word;
    if (models.size() > 1) {
      for (int model = 0; model < models.size() && context.spelling(form) == null; model++) {
        form = models.get(model).folding().key(word);
      }
    }
    return form;
  }

  /** The word in the case that was typed, or else in the one that this place calls for. */
  private String cased(String spelling, @Nullable TypedPrefix prefix) {
    if (prefix != null && folding.foldsCase()) {
      return new TypedCase(languageOf(spelling), prefix.letters()).apply(spelling);
    }
    return first.takesCapital() ? languageOf(spelling).capitalise(spelling) : spelling;
  }

  private Language languageOf(String word) {
    return models.get(origin(word)).folding().language();
  }

  private static Suggestion.Kind kind(@Nullable TypedPrefix prefix, Candidate candidate) {
    if (prefix == null) {
      return Suggestion.Kind.NEXT;
    }
    return candidate.typoWeight() < 1 ? Suggestion.Kind.CORRECTION : Suggestion.Kind.COMPLETION;
  }
}
