package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.internal.html.ReportPage;
import dev.foreword.explore.report.Topic;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Collects the findings, table rows and notes of a corpus report. Any thread may add to it. */
public final class AnalysisBuilder {

  private final Map<Topic, List<List<Object>>> rows = new EnumMap<>(Topic.class);
  private final Map<Topic, String> findings = new EnumMap<>(Topic.class);
  private final Map<Topic, String> notes = new EnumMap<>(Topic.class);

  private final boolean removesStopWords;

  AnalysisBuilder(boolean removesStopWords) {
    this.removesStopWords = removesStopWords;
  }

  public List<String> findings() {
    return List.copyOf(findings.values());
  }

  public List<List<Object>> rows(Topic topic) {
    return List.copyOf(
        rows.getOrDefault(topic == Topic.TOP_NGRAMS ? topNgrams() : topic, List.of()));
  }

  /** The table that {@link Topic#TOP_NGRAMS} repeats. */
  private Topic topNgrams() {
    boolean without = removesStopWords && rows.containsKey(Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS);
    return without ? Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS : Topic.TOP_NGRAMS_WITH_STOP_WORDS;
  }

  /** The tables for the page, each with its note about this corpus. */
  public List<ReportPage.Data> tables() {
    List<ReportPage.Data> tables = new ArrayList<>();
    for (Topic topic : EnumSet.complementOf(EnumSet.of(Topic.TOP_NGRAMS))) {
      String addNote = notes.getOrDefault(topic, "");
      tables.add(new ReportPage.Data(topic.id(), addNote, topic.columns(), rows(topic)));
    }
    List<List<Object>> setting = List.of(List.of(removesStopWords ? "removed" : "kept"));
    tables.add(new ReportPage.Data("settings", "", List.of("stopWords"), setting));
    return tables;
  }

  synchronized void add(Topic topic, Object... cells) {
    rows.computeIfAbsent(topic, key -> new ArrayList<>()).add(List.of(cells));
  }

  synchronized void addFinding(Topic topic, String sentence) {
    findings.put(topic, sentence);
  }

  synchronized void addNote(Topic topic, String sentence) {
    notes.put(topic, sentence);
  }

  public static BigDecimal rounded(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN);
  }

  /**
   * The part as a percentage of the whole, or 0 if the whole is. A part above 0 is never rounded to
   * 0.
   */
  static BigDecimal percent(long part, long whole) {
    double percent = 100.0 * (double) part / (double) Math.max(1, whole);
    boolean tiny = part > 0 && percent < 0.001;
    return tiny ? BigDecimal.valueOf(percent).round(new MathContext(2)) : rounded(percent, 4);
  }
}
