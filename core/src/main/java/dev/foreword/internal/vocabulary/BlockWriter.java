package dev.foreword.internal.vocabulary;

import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Packs the ids that one thread reads into blocks. */
public final class BlockWriter {
  private final long[] reservedCounts = new long[Term.RESERVED.size()];
  private final List<StoredBlock> blocks = new ArrayList<>();
  private final int[] pending = new int[TokenBlock.MAX_LENGTH];
  private final SpellingTable spellings = new SpellingTable();
  private final SpellingQueue queue = new SpellingQueue(spellings, pending);
  private final Chunk chunk;
  private final Workspace workspace;
  private long tokenCount;
  private int length = TokenBlock.OVERLAP;
  private char[] lineEnds = {};
  private int lines;

  /** The ids will come from {@code chunk}, which is refilled after each {@link #flush}. */
  BlockWriter(Chunk chunk, int sentenceEdge, Workspace workspace) {
    this.workspace = workspace;
    this.chunk = chunk;
    Arrays.fill(pending, 0, TokenBlock.OVERLAP, sentenceEdge);
  }

  /** The text that is being read. */
  public Chunk chunk() {
    return chunk;
  }

  /** Appends the id that a spelling has among this writer's {@link #spellings}. */
  void append(char[] text, int start, int end, boolean leading) {
    queue.add(text, start, end, leading, length);
    if (++length == pending.length) {
      flush();
    }
  }

  /** Appends an id from a table of the collector's own. */
  public void append(int id) {
    pending[length++] = id;
    if (length == pending.length) {
      flush();
    }
  }

  /** Appends one of the reserved ids of {@link Term}. */
  public void appendReserved(int id) {
    reservedCounts[id]++;
    append(id);
  }

  /** Records a line end, for readers that treat lines as documents. */
  public void endLine() {
    if (lines == TokenBlock.MAX_LENGTH) {
      flush();
    }
    if (lines == lineEnds.length) {
      lineEnds = Arrays.copyOf(lineEnds, 2 * lines + 64);
    }
    lineEnds[lines++] = (char) length;
  }

  void flush() {
    queue.flush();
    if (length > TokenBlock.OVERLAP || lines > 0) {
      int[] tokens = Arrays.copyOf(pending, length);
      TokenBlock block = new TokenBlock(chunk.file(), tokens, Arrays.copyOf(lineEnds, lines));
      blocks.add(new StoredBlock(chunk.number(), block, workspace));
      tokenCount += length - TokenBlock.OVERLAP;
      length = TokenBlock.OVERLAP;
      lines = 0;
    }
  }

  /** All that were appended up to the last {@link #flush}. */
  SpellingTable spellings() {
    return spellings;
  }

  long[] reservedCounts() {
    return reservedCounts;
  }

  long tokenCount() {
    return tokenCount;
  }

  List<StoredBlock> blocks() {
    return blocks;
  }
}
