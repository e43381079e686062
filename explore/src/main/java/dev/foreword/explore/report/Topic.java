package dev.foreword.explore.report;

import java.util.List;
import java.util.Locale;

/** The tables of an analysis, each with its columns. docs/explore.md says what they mean. */
public enum Topic {
  STATISTICS("file bytes lines words characters longestLine meanLine sdLine"),
  LINE_LENGTHS("file from to lines percent samplePercent"),
  SAMPLE(
      "file lines sampleLines percent wordsPerLine sampleWordsPerLine meanLine sampleMeanLine"
          + " sdLine sampleSdLine distance"),
  CLEANING("step removed changed percent"),
  CLOUD_WITH_STOP_WORDS("word count"),
  CLOUD_WITHOUT_STOP_WORDS("word count"),
  TOP_NGRAMS("file n words count percent"),
  TOP_NGRAMS_WITH_STOP_WORDS("file n words count percent"),
  TOP_NGRAMS_WITHOUT_STOP_WORDS("file n words count percent"),
  COVERAGE("words percent"),
  COVERAGE_NEEDED("percent words"),
  ZIPF("rank word count fitted"),
  GROWTH("words different fitted"),
  ONCE("n total different once percent"),
  MATRIX("sparse documents terms entries sparsity"),
  DISTINCTIVE("file word count perMillion perMillionElsewhere logLikelihood"),
  COLLOCATIONS("words count pmi npmi"),
  SCRIPTS("script words percent different examples"),
  DICTIONARY("unit words outside percent"),
  OUTSIDE_DICTIONARY("word count");

  private final String columns;

  Topic(String columns) {
    this.columns = columns;
  }

  /** The name in the page and in a folder of tables, such as {@code line-lengths}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public List<String> columns() {
    return List.of(columns.split(" ", -1));
  }
}
