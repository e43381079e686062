package dev.foreword.internal.count;

import dev.foreword.internal.token.Term;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Divides the vocabulary into ranges of about equal frequency. A shard is all the n-grams whose
 * context ends in a word of one range. The plan decides the scheduling, never the result.
 */
public final class ShardPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  /** A shard this large is sorted within a core's share of the cache. */
  private static final long TOKENS_PER_SHARD = 100_000;

  /** Every block indexes every shard, so there must not be too many. */
  public static final int USUAL_FULL_SHARDS = 256;

  private final int[] firstWords;
  private final long[] tokens;

  /** A shard has more than {@code capacity} tokens only if it is a single word. */
  public ShardPlan(long[] frequencies, long capacity) {
    this(frequencies, capacity, USUAL_FULL_SHARDS);
  }

  /** With about this many shards, unless that makes them too large or needlessly small. */
  public ShardPlan(long[] frequencies, long capacity, int fullShards) {
    long total = Arrays.stream(frequencies).sum();
    long target = Math.min(capacity, Math.max(TOKENS_PER_SHARD, total / fullShards));
    int[] starts = new int[(int) (2 * ((total + frequencies.length) / target)) + 4];
    long[] sizes = new long[starts.length];
    int shard = 0;
    starts[0] = Term.UNKNOWN;
    long filled = 0;
    for (int word = Term.UNKNOWN; word < frequencies.length; word++) {
      // A word that does not occur still has an entry in the shard's tables.
      long needed = Math.max(1, frequencies[word]);
      if (filled > 0 && filled + needed > target) {
        starts[++shard] = word;
        filled = 0;
      }
      filled += needed;
      sizes[shard] += frequencies[word];
    }
    starts[++shard] = frequencies.length;
    firstWords = Arrays.copyOf(starts, shard + 1);
    tokens = Arrays.copyOf(sizes, shard);
  }

  public int size() {
    return tokens.length;
  }

  int terms() {
    return firstWords[size()];
  }

  public int firstWord(int shard) {
    return firstWords[shard];
  }

  public int endWord(int shard) {
    return firstWords[shard + 1];
  }

  public long tokens(int shard) {
    return tokens[shard];
  }

  /** Each word's shard; for a gap, one past the last. */
  char[] shardOfWord() {
    char[] shards = new char[terms()];
    for (int shard = 0; shard < size(); shard++) {
      Arrays.fill(shards, firstWord(shard), endWord(shard), (char) shard);
    }
    shards[Term.GAP] = (char) size();
    return shards;
  }

  /** For each word, the index of its shard among these, or -1. */
  int[] targetOfWord(int[] shards) {
    int[] targets = new int[terms()];
    Arrays.fill(targets, -1);
    for (int target = 0; target < shards.length; target++) {
      Arrays.fill(targets, firstWord(shards[target]), endWord(shards[target]), target);
    }
    return targets;
  }

  /** In this order each thread sizes its buffers once, and all finish together. */
  int[] largestFirst() {
    return IntStream.range(0, size())
        .boxed()
        .sorted(Comparator.comparingLong(shard -> -tokens[shard]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
