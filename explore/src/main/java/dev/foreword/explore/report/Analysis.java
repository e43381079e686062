package dev.foreword.explore.report;

import dev.foreword.explore.internal.analysis.AnalysisBuilder;
import dev.foreword.explore.internal.html.ReportPage;
import java.util.List;

/** All that a report shows: findings in plain sentences, and a table for each {@link Topic}. */
public final class Analysis {
  /** In the column {@code file}, stands for the whole corpus. No file gets this name. */
  public static final String ALL_FILES = "all files";

  private final AnalysisBuilder results;

  Analysis(AnalysisBuilder results) {
    this.results = results;
  }

  /** The main findings, one or two sentences each. */
  public List<String> findings() {
    return results.findings();
  }

  /**
   * The rows under {@link Topic#columns}, of which there are none if the topic does not apply. A
   * cell is a {@link Number} or a {@link String}, which is empty where there is no value.
   */
  public List<List<Object>> rows(Topic topic) {
    return results.rows(topic);
  }

  ReportPage.Content content() {
    return new ReportPage.Content(findings(), results.tables());
  }
}
