package dev.foreword.explore.report;

import static dev.foreword.explore.internal.analysis.AnalysisBuilder.rounded;

import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.internal.html.ReportPage;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.text.Corpus;
import dev.foreword.tune.Tuner;
import dev.foreword.tune.Tuning;
import dev.foreword.tune.Tuning.Amount;
import dev.foreword.tune.Tuning.Candidate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A page that plots what tuning found: accuracy against order, size and amount of text. */
public final class TuningReport {
  private static final ReportPage PAGE =
      new ReportPage("Tuning report", "tuning.html", List.of("series", "tuning"));

  /** Enough that the page, which rounds again, agrees with the command's table. */
  private static final int DECIMALS = 8;

  private TuningReport() {}

  /**
   * Tunes as {@link Tuner#tune} does, and writes the report too. It replaces only another report.
   *
   * @param command what the page shows as the way that it was made
   * @throws dev.foreword.ForewordException also if the report cannot be written, before any work
   */
  public static Tuning write(Tuner tuner, Corpus corpus, Path model, Path report, String command) {
    Corpus input = CorpusAccess.writingTo(corpus, report);
    return PAGE.save(
        report,
        () -> CorpusAccess.readAccess(CorpusAccess.writingTo(input, model)),
        command,
        () -> tuner.triesAmounts(true).tune(input, model),
        tuning ->
            new ReportPage.Content(findings(tuning), List.of(candidates(tuning), amounts(tuning))));
  }

  private static List<String> findings(Tuning tuning) {
    Candidate chosen = tuning.chosen();
    Candidate best = tuning.best();
    List<String> findings = new ArrayList<>();
    tuning.warning().ifPresent(findings::add);
    findings.add(
        "The choice is %s. Its first suggestion is right for %s%% of words (top-1), and one of three for %s%% (top-3)."
            .formatted(
                name(chosen),
                Prose.decimal(chosen.measures().top1().value(), 1),
                Prose.decimal(chosen.measures().top3().value(), 1)));
    findings.add(
        "The rule is to take the smallest model whose top-3 is within noise of the highest. "
            + reason(chosen, best));
    findings.add(
        ("The model that was written has %s. The charts and tables give %s for it, since each"
                + " candidate is tested before the held-out lines are added to it.")
            .formatted(
                Prose.count(tuning.model().bytes(), "byte"), Prose.count(chosen.bytes(), "byte")));
    List<Amount> amounts = tuning.amounts();
    if (amounts.size() > 1) {
      Amount part = amounts.get(amounts.size() - 2);
      findings.add(
          "Going from %s to %s of text took top-3 from %s%% to %s%%."
              .formatted(
                  Prose.number(part.words()),
                  Prose.count(tuning.trainingWords(), "word"),
                  Prose.decimal(part.measures().top3().value(), 1),
                  Prose.decimal(chosen.measures().top3().value(), 1)));
    }
    return findings;
  }

  private static String reason(Candidate chosen, Candidate best) {
    if (chosen.equals(best)) {
      return "Here the choice has the highest itself, and no smaller model is within noise of it.";
    }
    return "Here the highest is that of %s, but its lead of %s points is within noise."
        .formatted(name(best), Prose.decimal(Math.abs(chosen.gap().value()), 2));
  }

  private static String name(Candidate candidate) {
    return "order " + candidate.order() + " with " + candidate.smoothing().label();
  }

  private static ReportPage.Data candidates(Tuning tuning) {
    List<List<Object>> rows = new ArrayList<>();
    for (Candidate each : tuning.candidates()) {
      double perplexity = each.measures().perplexity();
      rows.add(
          List.of(
              each.smoothing().label(),
              each.order(),
              each.bytes(),
              rounded(each.measures().top1().value(), DECIMALS),
              rounded(each.measures().top3().value(), DECIMALS),
              rounded(each.gap().value(), DECIMALS),
              rounded(each.gap().low(), DECIMALS),
              rounded(each.gap().high(), DECIMALS),
              Double.isNaN(perplexity) ? "" : rounded(perplexity, DECIMALS),
              tuning.verdict(each)));
    }
    String note =
        "Trained on %s, and measured on %s with %s that were held out."
            .formatted(
                Prose.count(tuning.trainingWords(), "word"),
                Prose.count(tuning.chosen().measures().lines(), "line"),
                Prose.count(tuning.chosen().measures().positions(), "word"));
    String columns = "smoothing order bytes top1 top3 gap gapLow gapHigh perplexity verdict";
    return new ReportPage.Data("candidates", note, List.of(columns.split(" ", -1)), rows);
  }

  private static ReportPage.Data amounts(Tuning tuning) {
    List<List<Object>> rows = new ArrayList<>();
    for (Amount each : tuning.amounts()) {
      rows.add(
          List.of(
              each.words(),
              each.bytes(),
              rounded(each.measures().top1().value(), DECIMALS),
              rounded(each.measures().top3().value(), DECIMALS)));
    }
    return new ReportPage.Data("amounts", "", List.of("words", "bytes", "top1", "top3"), rows);
  }
}
