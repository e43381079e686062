package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.CleaningCounts;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.report.Topic;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** What each step of cleaning removed or changed. */
final class CleaningSection {
  private CleaningSection() {}

  static void add(AnalysisBuilder analysis, Cleaning cleaning, CleaningCounts counts) {
    for (Step step : Step.values()) {
      long touched = counts.removed(step) + counts.changed(step);
      if (step == Step.OVERLONG ? touched > 0 : cleaning.takes(step)) {
        analysis.add(
            Topic.CLEANING,
            step == Step.MIN_LENGTH
                ? "words under " + cleaning.minLength() + " characters"
                : step.label(),
            counts.removed(step),
            counts.changed(step),
            AnalysisBuilder.percent(touched, counts.tokens()));
      }
    }
    analysis.addNote(
        Topic.CLEANING,
        "Of %s, %s remained. Stop words were %s. %s"
            .formatted(
                Prose.count(counts.tokens(), "token"),
                Prose.number(counts.kept()),
                cleaning.takes(Step.STOP_WORDS) ? "removed" : "kept",
                cleaning.joinsGaps()
                    ? "The words on either side of a removed token count as neighbours."
                    : "A removed token, other than punctuation, leaves a gap that no n-gram crosses."));
    List<String> largest =
        Arrays.stream(Step.values())
            .filter(step -> counts.removed(step) > 0)
            .sorted(Comparator.comparingLong(step -> -counts.removed(step)))
            .limit(2)
            .map(step -> step.label() + " (" + Prose.number(counts.removed(step)) + ")")
            .toList();
    analysis.addFinding(
        Topic.CLEANING,
        largest.isEmpty()
            ? "Cleaning removed nothing."
            : "Cleaning removed %s of the tokens, mostly %s."
                .formatted(
                    Prose.share(counts.tokens() - counts.kept(), counts.tokens()),
                    Prose.list(largest)));
  }
}
