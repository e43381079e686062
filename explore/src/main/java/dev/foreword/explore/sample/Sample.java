package dev.foreword.explore.sample;

import dev.foreword.explore.stats.CorpusStats;
import java.util.List;

/**
 * The statistics of a sample beside those of its source.
 *
 * @param source the files that were read
 * @param parts the one part "sample", or else "train" and "test"
 */
public record Sample(CorpusStats source, List<Part> parts) {
  /** The files written for one part, in the order of the source's files. */
  public record Part(String name, CorpusStats stats) {}

  /** Copies the list. */
  public Sample {
    parts = List.copyOf(parts);
  }
}
