package dev.foreword.internal.vocabulary;

import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import java.util.List;

/** The text that one collector read, in ids of its own, and the spellings behind them. */
public final class Segment {
  private final SortedSpellings spellings;
  private final List<StoredBlock> blocks;
  private final long tokens;

  Segment(SortedSpellings spellings, List<StoredBlock> blocks, long tokens) {
    this.spellings = spellings;
    this.blocks = blocks;
    this.tokens = tokens;
  }

  public SortedSpellings spellings() {
    return spellings;
  }

  List<StoredBlock> blocks() {
    return blocks;
  }

  /** The size of the table from its own ids to the vocabulary's. */
  long tableBytes() {
    return (long) spellings.idLimit() * Integer.BYTES;
  }

  long tokens() {
    return tokens;
  }

  /** Moves the text to pages, for a scheduler that routes its n-grams to shards itself. */
  public Pages takeText(Workspace workspace) {
    PageWriter out = new PageWriter(workspace);
    for (StoredBlock block : blocks) {
      block.load().write(out);
      block.free();
    }
    return out.finish();
  }

  /** Gives the blocks the vocabulary's ids, and frees the spellings. */
  void renumber(TermTable terms, boolean mayKeepTable) {
    int[] ids = spellings.idsIn(terms);
    spellings.close();
    blocks.forEach(block -> block.renumber(ids, mayKeepTable));
  }
}
