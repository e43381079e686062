package dev.foreword.app.command.model;

import static dev.foreword.app.output.table.Table.rounded;

import dev.foreword.app.output.Figures;
import dev.foreword.app.output.table.Format;
import dev.foreword.app.output.table.Json;
import dev.foreword.cli.Units;
import dev.foreword.evaluate.Measures;
import dev.foreword.tune.Tuning;
import dev.foreword.tune.Tuning.Candidate;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;

/** Prints the candidates that were compared, and the choice among them. */
final class TuningTables {
  private final Tuning tuning;

  TuningTables(Tuning tuning) {
    this.tuning = tuning;
  }

  void write(Format format, Writer out) throws IOException {
    switch (format) {
      case TABLE -> {
        format.write(Figures.table(tuning.candidates().stream().map(this::shown).toList()), out);
        out.write("\n" + conclusion());
      }
      case JSON -> Json.write(document(), out);
      case TSV, CSV ->
          format.write(Figures.table(tuning.candidates().stream().map(this::row).toList()), out);
    }
  }

  private Map<String, Object> document() {
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("chosen", row(tuning.chosen()));
    document.put("best", row(tuning.best()));
    document.put("trainingWords", tuning.trainingWords());
    document.put("heldOutLines", tuning.chosen().measures().lines());
    document.put("heldOutWords", tuning.chosen().measures().positions());
    document.put("enoughText", tuning.hasEnoughText());
    document.put("modelBytes", tuning.model().bytes());
    document.put("candidates", tuning.candidates().stream().map(this::row).toList());
    return document;
  }

  private Map<String, Object> row(Candidate candidate) {
    Map<String, Object> row = settings(candidate);
    Figures.put(row, "top1", candidate.measures().top1());
    Figures.put(row, "top3", candidate.measures().top3());
    Figures.put(row, "gap", candidate.gap());
    row.put("perplexity", rounded(candidate.measures().perplexity(), Figures.DECIMALS));
    row.put("withinNoise", candidate.isWithinNoise());
    row.put("chosen", candidate.equals(tuning.chosen()));
    return row;
  }

  private Map<String, Object> shown(Candidate candidate) {
    Map<String, Object> row = settings(candidate);
    row.put("top-1 %", rounded(candidate.measures().top1().value(), 2));
    row.put("top-3 %", rounded(candidate.measures().top3().value(), 2));
    row.put("gap", rounded(candidate.gap().value(), 2));
    row.put(
        "gap interval", candidate.equals(tuning.best()) ? "" : Figures.interval(candidate.gap()));
    row.put("perplexity", rounded(candidate.measures().perplexity(), 1));
    row.put("verdict", tuning.verdict(candidate));
    return row;
  }

  private static Map<String, Object> settings(Candidate candidate) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("smoothing", candidate.smoothing().label());
    row.put("order", candidate.order());
    row.put("bytes", candidate.bytes());
    return row;
  }

  private String conclusion() {
    Measures measures = tuning.chosen().measures();
    return """
        Measured on %s with %s, held out.
        Top-3 is how often one of three suggestions is the next word. The gap is in top-3, from
        the best, and is within noise if its 95%% interval holds 0.
        The sizes above are without the held-out lines. Trained on all the text, the choice is %s.
        The smallest model within noise of the best: --order %s --smoothing %s
        """
        .formatted(
            Units.count(measures.lines(), "line"),
            Units.count(measures.positions(), "word"),
            Units.count(tuning.model().bytes(), "byte"),
            tuning.chosen().order(),
            tuning.chosen().smoothing().label());
  }
}
