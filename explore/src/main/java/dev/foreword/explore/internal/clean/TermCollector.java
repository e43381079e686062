package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.BlockWriter;
import dev.foreword.internal.vocabulary.SpellingTable;
import dev.foreword.internal.vocabulary.TokenCollector;

/** Writes one thread's terms as ids, with gaps between sentences and with line ends. */
final class TermCollector extends CleaningSink implements TokenCollector {
  private final BlockWriter blocks;
  private final boolean marksStopWords;

  /** With {@code marksStopWords}, each is kept, after a {@link StopWordVariants#MARK}. */
  TermCollector(
      Cleaning cleaning, CleanedSpellings spellings, BlockWriter blocks, boolean marksStopWords) {
    super(cleaning, spellings);
    this.blocks = blocks;
    this.marksStopWords = marksStopWords;
  }

  @Override
  void termOrGap(int id) {
    if (marksStopWords && spellings.isStopWord(id)) {
      blocks.appendReserved(StopWordVariants.MARK);
      term(id);
    } else {
      super.termOrGap(id);
    }
  }

  @Override
  void term(int id) {
    blocks.append(id);
  }

  @Override
  void gap() {
    blocks.appendReserved(Term.GAP);
  }

  @Override
  void sentenceEnd() {
    gap();
  }

  @Override
  void lineEnd() {
    blocks.endLine();
  }

  @Override
  public void endChunk() {
    flush();
  }

  @Override
  public BlockWriter blocks() {
    return blocks;
  }

  @Override
  public long bytes() {
    return spellings.bytes();
  }

  @Override
  public void forEachTerm(SpellingTable.Visitor visitor) {
    spellings.forEach(
        (id, spelling, term, effects, count) -> {
          if (CleaningEffects.isKept(effects) || (marksStopWords && spellings.isStopWord(id))) {
            visitor.visit(id, term, count, 0);
          }
        });
  }
}
