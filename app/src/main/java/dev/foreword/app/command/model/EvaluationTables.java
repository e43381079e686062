package dev.foreword.app.command.model;

import static dev.foreword.app.output.Figures.DECIMALS;
import static dev.foreword.app.output.table.Table.rounded;

import dev.foreword.app.output.Figures;
import dev.foreword.app.output.table.Format;
import dev.foreword.app.output.table.Json;
import dev.foreword.evaluate.Estimate;
import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Measures;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Prints the evaluations of one model, or of several side by side. */
final class EvaluationTables {
  private final List<String> models;
  private final List<Evaluation> results;
  private final Evaluation first;

  EvaluationTables(List<String> models, List<Evaluation> results) {
    this.models = models;
    this.results = results;
    this.first = results.get(0);
  }

  void write(Format format, Writer out) throws IOException {
    switch (format) {
      case TABLE -> writeForPeople(out);
      case JSON -> Json.write(document(), out);
      case TSV, CSV -> format.write(Figures.table(flatRows()), out);
    }
  }

  /** The first model's figures stand at the top, so one reader serves any number of models. */
  private Map<String, Object> document() {
    Map<String, Object> document = document(0);
    if (results.size() > 1) {
      List<Object> all = new ArrayList<>();
      while (all.size() < results.size()) {
        Map<String, Object> model = document(all.size());
        model.put("difference", difference(results.get(all.size())));
        all.add(model);
      }
      document.put("models", all);
    }
    return document;
  }

  private Map<String, Object> document(int model) {
    Evaluation result = results.get(model);
    Map<String, Object> mean = new LinkedHashMap<>();
    mean.put("top1", rounded(result.meanTop1(), DECIMALS));
    mean.put("top3", rounded(result.meanTop3(), DECIMALS));
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("model", models.get(model));
    document.put("files", result.files().stream().map(EvaluationTables::figures).toList());
    document.put("total", figures(result.total()));
    document.put("meanOfFiles", mean);
    return document;
  }

  private Map<String, Object> difference(Evaluation result) {
    Map<String, Object> difference = new LinkedHashMap<>();
    Figures.put(difference, "top1", result.top1Minus(first));
    Figures.put(difference, "top3", result.top3Minus(first));
    return difference;
  }

  private List<Map<String, Object>> flatRows() {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int model = 0; model < results.size(); model++) {
      for (int file = 0; file <= first.files().size(); file++) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("model", models.get(model));
        row.putAll(figures(measures(model, file)));
        rows.add(row);
      }
    }
    return rows;
  }

  /** The total comes after the last file. */
  private Measures measures(int model, int file) {
    Evaluation result = results.get(model);
    return file < result.files().size() ? result.files().get(file) : result.total();
  }

  private static Map<String, Object> figures(Measures measures) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("name", measures.name());
    row.put("lines", measures.lines());
    row.put("positions", measures.positions());
    Figures.put(row, "top1", measures.top1());
    Figures.put(row, "top3", measures.top3());
    row.put("keystrokesSaved", rounded(measures.keystrokesSaved(), DECIMALS));
    row.put("tokens", measures.tokens());
    row.put("perplexity", rounded(measures.perplexity(), DECIMALS));
    row.put("perplexityWithoutUnknown", rounded(measures.perplexityWithoutUnknown(), DECIMALS));
    row.put("unknownRate", rounded(measures.unknownRate(), DECIMALS));
    row.put("medianMicros", rounded(measures.medianMicros(), 1));
    row.put("p99Micros", rounded(measures.p99Micros(), 1));
    return row;
  }

  private void writeForPeople(Writer out) throws IOException {
    writeTable(EvaluationTables::accuracy, out);
    out.write('\n');
    writeTable(EvaluationTables::fitAndSpeed, out);
    if (first.files().size() > 1) {
      out.write("\nThe total weighs every word the same. The plain mean of the files is:\n");
      Format.TABLE.write(Figures.table(means()), out);
    }
    if (results.size() > 1) {
      out.write("\nPoints gained over the first model in total, on the same lines:\n");
      Format.TABLE.write(Figures.table(gains()), out);
    }
  }

  private void writeTable(Function<Measures, Map<String, Object>> columns, Writer out)
      throws IOException {
    List<Map<String, Object>> rows = new ArrayList<>();
    int files = first.files().size();
    for (int file = 0; file < (files == 1 ? 1 : files + 1); file++) {
      for (int model = 0; model < results.size(); model++) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("file", measures(model, file).name());
        if (results.size() > 1) {
          row.put("model", models.get(model));
        }
        row.putAll(columns.apply(measures(model, file)));
        rows.add(row);
      }
    }
    Format.TABLE.write(Figures.table(rows), out);
  }

  private static Map<String, Object> accuracy(Measures measures) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("words", measures.positions());
    putForPeople(row, "top-1", " %", measures.top1());
    putForPeople(row, "top-3", " %", measures.top3());
    row.put("keys saved %", rounded(measures.keystrokesSaved(), 2));
    return row;
  }

  private static Map<String, Object> fitAndSpeed(Measures measures) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("perplexity", rounded(measures.perplexity(), 2));
    row.put("without unknown", rounded(measures.perplexityWithoutUnknown(), 2));
    row.put("unknown %", rounded(measures.unknownRate(), 2));
    row.put("median µs", rounded(measures.medianMicros(), 1));
    row.put("p99 µs", rounded(measures.p99Micros(), 1));
    return row;
  }

  private List<Map<String, Object>> means() {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Evaluation result : results) {
      Map<String, Object> row = new LinkedHashMap<>();
      row.put("model", models.get(rows.size()));
      row.put("top-1 %", rounded(result.meanTop1(), 2));
      row.put("top-3 %", rounded(result.meanTop3(), 2));
      rows.add(row);
    }
    return rows;
  }

  private List<Map<String, Object>> gains() {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int model = 1; model < results.size(); model++) {
      Map<String, Object> row = new LinkedHashMap<>();
      row.put("model", models.get(model));
      putForPeople(row, "top-1", "", results.get(model).top1Minus(first));
      putForPeople(row, "top-3", "", results.get(model).top3Minus(first));
      rows.add(row);
    }
    return rows;
  }

  private static void putForPeople(
      Map<String, Object> row, String name, String unit, Estimate estimate) {
    row.put(name + unit, rounded(estimate.value(), 2));
    row.put(name + " interval", Figures.interval(estimate));
  }
}
