package dev.foreword.internal.vocabulary;

import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import java.util.List;

/** The part of a corpus that one collector read, in segment-local ids, with their spellings. */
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

  /** The size of the table from local ids to vocabulary ids. */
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
