package dev.foreword.internal.vocabulary;

import static dev.foreword.internal.vocabulary.TokenBlock.LEAD;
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
  private final int[] lead;

  /** Its last own tokens, as many as a lead has at most. */
  private int[] tail = {};

  private @Nullable TokenBlock held;
  private @Nullable Pages spilled;

  /** What the ids on disk become when they are loaded, unless they are final. */
  private int @Nullable [] pendingIds;

  StoredBlock(long chunk, TokenBlock block, Workspace workspace) {
    this.chunk = chunk;
    this.file = block.file();
    this.lines = block.lineEnds().length;
    this.workspace = workspace;
    this.lead = Arrays.copyOf(block.tokens(), LEAD);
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

  boolean isHeld() {
    return held != null;
  }

  TokenBlock load() {
    if (held != null) {
      return held;
    }
    TokenBlock block = TokenBlock.read(new PageReader(requireNonNull(spilled)));
    if (pendingIds != null) {
      block.renumber(pendingIds);
    }
    System.arraycopy(lead, 0, block.tokens(), 0, LEAD);
    return block;
  }

  /** With {@code mayKeepTable}, a block on disk is not written again. */
  void renumber(int[] idOf, boolean mayKeepTable) {
    if (mayKeepTable && held == null) {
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
  void giveWay() {
    TokenBlock block = held;
    if (block != null) {
      free();
      store(block);
    }
  }

  /** Takes its lead from the block before it, whose own lead must be right. */
  void follow(StoredBlock previous) {
    int kept = LEAD - previous.tail.length;
    System.arraycopy(previous.lead, LEAD - kept, lead, 0, kept);
    System.arraycopy(previous.tail, 0, lead, kept, LEAD - kept);
    if (held != null) {
      System.arraycopy(lead, 0, held.tokens(), 0, LEAD);
    }
  }

  void free() {
    if (held != null) {
      workspace.release(held.bytes());
    } else if (spilled != null) {
      spilled.close();
    }
    held = null;
    spilled = null;
    pendingIds = null;
  }

  private void store(TokenBlock block) {
    int[] tokens = block.tokens();
    tail = Arrays.copyOfRange(tokens, Math.max(LEAD, tokens.length - LEAD), tokens.length);
    if (workspace.hold(block.bytes())) {
      held = block;
    } else {
      PageWriter out = new PageWriter(workspace);
      block.write(out);
      spilled = out.finish();
    }
  }
}
