package dev.foreword.count;

import dev.foreword.work.PageWriter;
import dev.foreword.work.Pages;
import dev.foreword.work.Workspace;
import java.util.List;

/** The text that one collector read, in ids of its own, and the spellings behind them. */
public final class Stretch {
  private final Spellings spellings;
  private final List<StoredBlock> blocks;
  private final long tokens;

  Stretch(Spellings spellings, List<StoredBlock> blocks, long tokens) {
    this.spellings = spellings;
    this.blocks = blocks;
    this.tokens = tokens;
  }

  public Spellings spellings() {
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

  /** Moves the text to pages, for a {@link Router}. */
  public Pages takeText(Workspace workspace) {
    PageWriter out = new PageWriter(workspace);
    for (StoredBlock block : blocks) {
      block.load().write(out);
      block.free();
    }
    return out.finish();
  }

  /** Gives the blocks the vocabulary's ids, and frees the spellings. */
  void renumber(Terms terms, boolean mayKeepTable) {
    int[] ids = spellings.idsIn(terms);
    spellings.close();
    blocks.forEach(block -> block.renumber(ids, mayKeepTable));
  }
}
