package dev.foreword.explore.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** All that a report shows: findings in plain sentences, and a table for each {@link Topic}. */
public final class Analysis {
  /** In the column {@code file}, stands for the whole corpus. No file gets this name. */
  public static final String ALL_FILES = "all files";

  private final Map<Topic, List<List<Object>>> rows = new EnumMap<>(Topic.class);
  private final Map<Topic, String> findings = new EnumMap<>(Topic.class);
  private final Map<Topic, String> notes = new EnumMap<>(Topic.class);

  private final boolean removesStopWords;

  Analysis(boolean removesStopWords) {
    this.removesStopWords = removesStopWords;
  }

  /** The main findings, one or two sentences each. */
  public List<String> findings() {
    return List.copyOf(findings.values());
  }

  /**
   * The rows under {@link Topic#columns}, of which there are none if the topic does not apply. A
   * cell is a {@link Number} or a {@link String}, which is empty where there is no value.
   */
  public List<List<Object>> rows(Topic topic) {
    return List.copyOf(
        rows.getOrDefault(topic == Topic.TOP_NGRAMS ? topNgrams() : topic, List.of()));
  }

  /** The table that {@link Topic#TOP_NGRAMS} repeats. */
  private Topic topNgrams() {
    boolean without = removesStopWords && rows.containsKey(Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS);
    return without ? Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS : Topic.TOP_NGRAMS_WITH_STOP_WORDS;
  }

  /** Each with what a reader must know about it for this corpus, or why it is empty. */
  List<ReportPage.Data> tables() {
    List<ReportPage.Data> tables = new ArrayList<>();
    for (Topic topic : EnumSet.complementOf(EnumSet.of(Topic.TOP_NGRAMS))) {
      String note = notes.getOrDefault(topic, "");
      tables.add(new ReportPage.Data(topic.id(), note, topic.columns(), rows(topic)));
    }
    List<List<Object>> setting = List.of(List.of(removesStopWords ? "removed" : "kept"));
    tables.add(new ReportPage.Data("settings", "", List.of("stopWords"), setting));
    return tables;
  }

  synchronized void add(Topic topic, Object... cells) {
    rows.computeIfAbsent(topic, key -> new ArrayList<>()).add(List.of(cells));
  }

  synchronized void find(Topic topic, String sentence) {
    findings.put(topic, sentence);
  }

  synchronized void note(Topic topic, String sentence) {
    notes.put(topic, sentence);
  }

  static BigDecimal rounded(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN);
  }

  /** The part as a percentage of the whole, or 0 if the whole is. Some is never rounded to none. */
  static BigDecimal percent(long part, long whole) {
    double percent = 100.0 * (double) part / (double) Math.max(1, whole);
    boolean tiny = part > 0 && percent < 0.001;
    return tiny ? BigDecimal.valueOf(percent).round(new MathContext(2)) : rounded(percent, 4);
  }
}
