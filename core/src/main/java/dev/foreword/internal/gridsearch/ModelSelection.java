package dev.foreword.internal.gridsearch;

import static dev.foreword.internal.model.Layout.MAX_ORDER;

import dev.foreword.internal.gridsearch.GridSearch.Result;
import dev.foreword.internal.holdout.HoldoutSplit;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.tune.Tuning.Candidate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every candidate as measured, and the choice among them.
 *
 * @param ranker the ranker weights fitted to the chosen one
 * @param words the number of training words
 */
public record ModelSelection(
    List<Candidate> candidates,
    Candidate best,
    Candidate chosen,
    ExtensionSections ranker,
    long words) {

  /** The choice, and the model to fit the ranker to. Nothing re-ranks {@code mle}. */
  private record Unfitted(ModelSelection selection, @Nullable Model model) {}

  public static ModelSelection of(GridSearch search) {
    Unfitted unfitted = compare(search);
    // Free the counts, to make room for the ranker's examples.
    search.split().whole().closeDerived();
    ModelSelection selection = unfitted.selection();
    try (Model model = unfitted.model()) {
      ExtensionSections ranker = model == null ? ExtensionSections.NONE : search.fitRanker(model);
      return new ModelSelection(
          selection.candidates(), selection.best(), selection.chosen(), ranker, selection.words());
    }
  }

  private static Unfitted compare(GridSearch search) {
    TokenizedCorpus training = search.split().training(1);
    long words = HoldoutSplit.words(training);
    if (words == 0) {
      throw FileErrors.refusal(
          "Every line has the words of a held-out one, so none is left to learn from; use train");
    }
    List<Result> results = new ArrayList<>();
    // The kinds that see the same tokens share one count.
    for (boolean marksSentences : new boolean[] {true, false}) {
      List<Smoothing> kinds =
          SmoothingRules.TRAINABLE.stream()
              .filter(kind -> SmoothingRules.of(kind).marksSentences() == marksSentences)
              .toList();
      results.addAll(search.run(training, kinds, 1, MAX_ORDER));
    }
    int best =
        argMin(
            results,
            Comparator.<Result>comparingDouble(each -> -each.evaluation().total().top3().value())
                .thenComparingLong(Result::bytes));
    List<Candidate> candidates =
        results.stream().map(each -> each.relativeTo(results.get(best))).toList();
    int chosen =
        argMin(
            candidates,
            Comparator.comparing((Candidate each) -> !each.isWithinNoise())
                .thenComparingLong(Candidate::bytes)
                .thenComparingDouble(each -> -each.gap().value()));
    Result chosenResult = results.get(chosen);
    return new Unfitted(
        new ModelSelection(
            candidates,
            candidates.get(best),
            candidates.get(chosen),
            ExtensionSections.NONE,
            words),
        SmoothingRules.of(chosenResult.smoothing()).allowsReranking()
            ? search.model(chosenResult)
            : null);
  }

  /** The index of the least element, or of the first such. */
  private static <T> int argMin(List<T> all, Comparator<T> order) {
    return all.indexOf(Collections.min(all, order));
  }
}
