package dev.foreword.app.command.corpus;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.FormatOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.app.output.table.Format;
import dev.foreword.app.output.table.Json;
import dev.foreword.app.output.table.Table;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.explore.stats.TextStats;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Count the bytes, lines, words and characters of each file.",
    footer = {"  foreword stats texts/", "  foreword stats blogs.txt news.txt.gz --format json"})
public final class StatsCommand implements Action {
  static final List<String> COLUMNS =
      List.of("name", "bytes", "lines", "words", "characters", "longestLine", "meanLine", "sdLine");

  @Mixin private FormatOption format;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) throws IOException {
    Corpus corpus = input.openForPrinting(streams);
    CorpusStats stats;
    try (ProgressBar bar = streams.progressBar()) {
      stats = CorpusStats.of(corpus, threads.count(), bar);
    }
    input.report(corpus, streams);
    if (format.chosen() == Format.JSON) {
      Json.write(document(stats), streams.out());
    } else {
      List<List<Object>> rows = new ArrayList<>(rows(stats));
      rows.add(row(stats.total()));
      format.chosen().write(new Table(COLUMNS, rows), streams.out());
    }
  }

  static Map<String, Object> document(CorpusStats stats) {
    Map<String, Object> total = new LinkedHashMap<>();
    List<Object> cells = row(stats.total());
    COLUMNS.forEach(column -> total.put(column, cells.get(total.size())));
    Map<String, Object> document = new LinkedHashMap<>();
    document.put("files", new Table(COLUMNS, rows(stats)));
    document.put("total", total);
    return document;
  }

  private static List<List<Object>> rows(CorpusStats stats) {
    return stats.files().stream().map(StatsCommand::row).toList();
  }

  static List<Object> row(TextStats text) {
    return List.of(
        text.name(),
        text.bytes(),
        text.lines(),
        text.words(),
        text.characters(),
        text.longestLine(),
        Table.rounded(text.meanLine(), 2),
        Table.rounded(text.sdLine(), 2));
  }
}
