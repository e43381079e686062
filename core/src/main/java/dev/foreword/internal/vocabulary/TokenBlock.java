package dev.foreword.internal.vocabulary;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.token.Term;

/**
 * A block of token ids, after an overlap that repeats the end of the previous block. It is short
 * enough for 16-bit positions, which halves the size of its index by shard.
 */
public final class TokenBlock {
  /** Room for the longest context. The block's own tokens start here. */
  public static final int OVERLAP = Layout.MAX_ORDER - 1;

  public static final int MAX_LENGTH = Character.MAX_VALUE;

  private final int file;
  private final int[] tokens;
  private final char[] lineEnds;
  private char[] positions = {};
  private char[] shardStarts = {};

  TokenBlock(int file, int[] tokens, char[] lineEnds) {
    this.file = file;
    this.tokens = tokens;
    this.lineEnds = lineEnds;
  }

  public static TokenBlock read(PageReader in) {
    TokenBlock block = new TokenBlock(in.readInt(), new int[in.readInt()], new char[in.readInt()]);
    in.read(block.tokens, 0, block.tokens.length);
    in.read(block.lineEnds);
    return block;
  }

  void write(PageWriter out) {
    out.write(file);
    out.write(tokens.length);
    out.write(lineEnds.length);
    out.write(tokens, 0, tokens.length);
    out.write(lineEnds);
  }

  /** The memory that it takes once it has an index. */
  long bytes() {
    return 6L * tokens.length + 2L * lineEnds.length;
  }

  /** The index of its file in the corpus. */
  public int file() {
    return file;
  }

  /** The caller must not change the array. */
  public int[] tokens() {
    return tokens;
  }

  /** For each line that ends in the block, the position after it, if the collector noted lines. */
  public char[] lineEnds() {
    return lineEnds;
  }

  /** Replaces segment-local ids with vocabulary ids. */
  public void renumber(int[] idOf) {
    for (int at = OVERLAP; at < tokens.length; at++) {
      tokens[at] = idOf[tokens[at]];
    }
  }

  public void copyOverlapFrom(TokenBlock previous) {
    System.arraycopy(previous.tokens, previous.tokens.length - OVERLAP, tokens, 0, OVERLAP);
  }

  /** Sorts the positions by the shard of the token before each. */
  public void index(int shards, char[] shardOfWord, char[] shardAt) {
    char[] starts = new char[shards + 3];
    for (int at = OVERLAP; at < tokens.length; at++) {
      // Positions at a gap go to an extra shard, which nobody reads.
      int shard = tokens[at] == Term.GAP ? shards : shardOfWord[tokens[at - 1]];
      shardAt[at] = (char) shard;
      starts[shard + 2]++;
    }
    for (int shard = 2; shard < starts.length; shard++) {
      starts[shard] = (char) (starts[shard] + starts[shard - 1]);
    }
    char[] sorted = positions.length > 0 ? positions : new char[tokens.length - OVERLAP];
    for (int at = OVERLAP; at < tokens.length; at++) {
      sorted[starts[shardAt[at] + 1]++] = (char) at;
    }
    positions = sorted;
    shardStarts = starts;
  }

  /**
   * The positions of the tokens, grouped by shard by {@link #index}. The caller must not change
   * them.
   */
  public char[] positions() {
    return positions;
  }

  /** Where a shard starts among the {@link #positions}, and the one before it ends. */
  public int shardStart(int shard) {
    return shardStarts[shard];
  }
}
