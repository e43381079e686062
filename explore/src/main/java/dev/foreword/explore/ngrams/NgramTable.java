package dev.foreword.explore.ngrams;

import dev.foreword.explore.clean.CleaningCounts;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.internal.spill.Workspace;
import java.util.Iterator;

/**
 * N-grams with their counts, the most frequent first and equals in alphabetical order. A long table
 * is read from a temporary file, which closing it deletes.
 */
public final class NgramTable implements Iterable<Ngram>, AutoCloseable {
  private final RankedNgrams ranking;
  private final Workspace workspace;
  private final long different;
  private final CleaningCounts cleaning;

  NgramTable(RankedNgrams ranking, long different, CleaningCounts cleaning, Workspace workspace) {
    this.workspace = workspace;
    this.ranking = ranking;
    this.different = different;
    this.cleaning = cleaning;
  }

  /** The number of different n-grams in the text, of which the table may hold only the top. */
  public long different() {
    return different;
  }

  public CleaningCounts cleaning() {
    return cleaning;
  }

  RankedNgrams ranking() {
    return ranking;
  }

  @Override
  public Iterator<Ngram> iterator() {
    return ranking.iterator();
  }

  @Override
  public void close() {
    workspace.close();
  }
}
