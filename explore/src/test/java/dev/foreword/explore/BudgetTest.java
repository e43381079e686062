package dev.foreword.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.internal.clean.CleanedCorpus;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.ngrams.NgramTable;
import dev.foreword.explore.ngrams.Ngrams;
import dev.foreword.explore.report.Analysis;
import dev.foreword.explore.report.Explorer;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.text.Corpus;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables do not depend on how little memory there was. */
class BudgetTest {
  private static final long LEAST = 32_000_000;

  /** About two million words, which is more than the least budget holds. */
  private static final Corpus TEXT =
      Corpus.concat(
          List.of(
              Corpus.ofText(Texts.random(1, 200_000, 30_000)),
              Corpus.ofText(Texts.random(2, 50_000, 3_000).replace(" le ", " the "))));

  @TempDir Path folder;

  @Test
  void reportHasTheSameTables() {
    Analysis free = Explorer.create().analyse(TEXT);
    Analysis limited = Explorer.create().memory(LEAST).tempDir(folder).analyse(TEXT);

    for (Topic topic : Topic.values()) {
      assertThat(limited.rows(topic)).as(topic.id()).isEqualTo(free.rows(topic));
    }
    assertThat(limited.findings()).isEqualTo(free.findings());
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void wholeTableHasTheSameRows() {
    Ngrams all = Ngrams.of(3).top(0);
    try (NgramTable free = all.count(TEXT);
        NgramTable limited = all.memory(LEAST).tempDir(folder).count(TEXT)) {
      Iterator<Ngram> rows = limited.iterator();
      long equal = 0;
      for (Ngram row : free) {
        equal += row.equals(rows.next()) ? 1 : 0;
      }
      assertThat(equal).isEqualTo(free.different()).isGreaterThan(1_000_000);
      assertThat(rows).isExhausted();
    }
  }

  @Test
  void matrixWhoseColumnsDoNotFitIsRefused() {
    Ngrams limited = Ngrams.of(3).memory(LEAST);

    assertThatThrownBy(() -> limited.matrix(TEXT, Matrix.of(Matrix.Documents.LINES)))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining("use a memory budget of");
  }

  @Test
  void countsMayOutgrowAnInt() {
    TokenizedCorpus text =
        CleanedCorpus.read(
                CorpusAccess.files(Corpus.ofText("ant bee cat")),
                "text",
                Cleaning.of("en"),
                null,
                (terms, textBytes, tokens) -> 0,
                Workspace.unbounded(),
                1,
                Progress.SILENT)
            .text();
    long[] counts = {7, 3_000_000_000L, 5_000_000_000L};
    try (RankedNgrams ranking = new RankedNgrams(1, RankedNgrams.ALL, text, 1)) {
      NgramVisitor visitor = ranking.newVisitor();
      for (int i = 0; i < counts.length; i++) {
        visitor.visit(new int[] {Term.RESERVED.size() + i}, 0, 1, counts[i]);
      }
      ranking.finish();

      assertThat(ranking)
          .containsExactly(
              new Ngram("cat", counts[2]), new Ngram("bee", counts[1]), new Ngram("ant", 7));
    }
  }
}
