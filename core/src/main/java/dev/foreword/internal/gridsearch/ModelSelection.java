package dev.foreword.internal.gridsearch;

import static dev.foreword.internal.count.NgramCounts.MAX_ORDER;

import dev.foreword.internal.gridsearch.GridSearch.Entry;
import dev.foreword.internal.holdout.HoldoutSplit;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.tune.Tuning.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every candidate as measured, and the choice among them.
 *
 * @param ranker the weights that suit the chosen one
 * @param words how many the candidates learned from
 */
public record ModelSelection(
    List<Candidate> candidates,
    Candidate best,
    Candidate chosen,
    ExtensionSections ranker,
    long words) {

  /** The choice, and the model to fit the ranker to. Nothing re-ranks {@code mle}. */
  private record Unfitted(ModelSelection field, @Nullable Model model) {}

  public static ModelSelection of(GridSearch contest) {
    Unfitted unfitted = compare(contest);
    // The ranker's examples take the room of the contexts.
    contest.split().whole().closeDerived();
    ModelSelection field = unfitted.field();
    try (Model model = unfitted.model()) {
      ExtensionSections ranker = model == null ? ExtensionSections.NONE : contest.fitRanker(model);
      return new ModelSelection(
          field.candidates(), field.best(), field.chosen(), ranker, field.words());
    }
  }

  private static Unfitted compare(GridSearch contest) {
    TokenizedCorpus training = contest.split().training(1);
    long words = HoldoutSplit.words(training);
    if (words == 0) {
      throw FileErrors.refusal(
          "Every line has the words of a held-out one, so none is left to learn from; use train");
    }
    List<Entry> entries = new ArrayList<>();
    // The kinds that see the same tokens share one count.
    for (boolean marksSentences : new boolean[] {true, false}) {
      List<Smoothing> kinds =
          SmoothingRules.TRAINABLE.stream()
              .filter(kind -> SmoothingRules.of(kind).marksSentences() == marksSentences)
              .toList();
      entries.addAll(contest.run(training, kinds, 1, MAX_ORDER));
    }
    int best =
        first(
            entries,
            Comparator.<Entry>comparingDouble(each -> -each.evaluation().total().top3().value())
                .thenComparingLong(Entry::bytes));
    List<Candidate> candidates =
        entries.stream().map(each -> each.against(entries.get(best))).toList();
    int chosen =
        first(
            candidates,
            Comparator.comparing((Candidate each) -> !each.isWithinNoise())
                .thenComparingLong(Candidate::bytes)
                .thenComparingDouble(each -> -each.gap().value()));
    Entry winner = entries.get(chosen);
    return new Unfitted(
        new ModelSelection(
            candidates,
            candidates.get(best),
            candidates.get(chosen),
            ExtensionSections.NONE,
            words),
        SmoothingRules.of(winner.smoothing()).allowsReranking() ? contest.model(winner) : null);
  }

  /** The place of the first that no other comes before. */
  private static <T> int first(List<T> all, Comparator<T> order) {
    int first = 0;
    for (int place = 1; place < all.size(); place++) {
      first = order.compare(all.get(place), all.get(first)) < 0 ? place : first;
    }
    return first;
  }
}
