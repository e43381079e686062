package dev.foreword.internal.vocabulary;

import static dev.foreword.internal.vocabulary.TokenBlock.OVERLAP;
import static java.util.Objects.requireNonNull;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link TokenBlock} that stays in memory if the workspace has room, or else on disk. */
final class StoredBlock {
  private final long chunk;
  private final int file;
  private final int lines;
  private final Workspace workspace;
  private final int[] overlap;

  /** Its last tokens, at most {@code OVERLAP} of them and none from its own overlap. */
  private int[] tail = {};

  private @Nullable TokenBlock inMemory;
  private @Nullable Pages spilled;

  /** The renumbering to apply on loading, or null if the ids on disk are final. */
  private int @Nullable [] pendingIds;

  StoredBlock(long chunk, TokenBlock block, Workspace workspace) {
    this.chunk = chunk;
    this.file = block.file();
    this.lines = block.lineEnds().length;
    this.workspace = workspace;
    this.overlap = Arrays.copyOf(block.tokens(), OVERLAP);
    store(block);
  }

  long chunk() {
    return chunk;
  }

  int file() {
    return file;
  }

  int lines() {
    return lines;
  }

  boolean isInMemory() {
    return inMemory != null;
  }

  TokenBlock load() {
    if (inMemory != null) {
      return inMemory;
    }
    TokenBlock block = TokenBlock.read(new PageReader(requireNonNull(spilled)));
    if (pendingIds != null) {
      block.renumber(pendingIds);
    }
    System.arraycopy(overlap, 0, block.tokens(), 0, OVERLAP);
    return block;
  }

  /** With {@code mayKeepTable}, a block on disk is not written again. */
  void renumber(int[] idOf, boolean mayKeepTable) {
    if (mayKeepTable && inMemory == null) {
      pendingIds = idOf;
      Arrays.setAll(tail, at -> idOf[tail[at]]);
      return;
    }
    TokenBlock block = load();
    block.renumber(idOf);
    free();
    store(block);
  }

  /** Moves it to disk if the workspace no longer has room for it. */
  void spillIfNeeded() {
    TokenBlock block = inMemory;
    if (block != null) {
      free();
      store(block);
    }
  }

  /** Copies its overlap from the previous block, whose own overlap must be set. */
  void copyOverlapFrom(StoredBlock previous) {
    int kept = OVERLAP - previous.tail.length;
    System.arraycopy(previous.overlap, OVERLAP - kept, overlap, 0, kept);
    System.arraycopy(previous.tail, 0, overlap, kept, OVERLAP - kept);
    if (inMemory != null) {
      System.arraycopy(overlap, 0, inMemory.tokens(), 0, OVERLAP);
    }
  }

  void free() {
    if (inMemory != null) {
      workspace.release(inMemory.bytes());
    } else if (spilled != null) {
      spilled.close();
    }
    inMemory = null;
    spilled = null;
    pendingIds = null;
  }

  private void store(TokenBlock block) {
    int[] tokens = block.tokens();
    tail = Arrays.copyOfRange(tokens, Math.max(OVERLAP, tokens.length - OVERLAP), tokens.length);
    if (workspace.tryAcquire(block.bytes())) {
      inMemory = block;
    } else {
      PageWriter out = new PageWriter(workspace);
      block.write(out);
      spilled = out.finish();
    }
  }
}
