package dev.foreword.count;

import dev.foreword.text.token.Term;
import java.util.Arrays;

/**
 * Divides the vocabulary into ranges of about equal frequency. A shard is all the n-grams whose
 * context ends in a word of one range. The plan decides the scheduling, never the result.
 */
final class ShardPlan {
  /** A shard this large is sorted within a core's share of the cache. */
  private static final long TOKENS_PER_SHARD = 100_000;

  /** Every block indexes every shard, so there must not be too many. */
  private static final long MAX_FULL_SHARDS = 256;

  private final int[] firstWords;
  private final long[] tokens;
  private final char[] shardOfWord;

  ShardPlan(long[] frequencies) {
    long total = Arrays.stream(frequencies).sum();
    long target = Math.max(TOKENS_PER_SHARD, total / MAX_FULL_SHARDS);
    int[] starts = new int[(int) (2 * (total / target)) + 4];
    long[] sizes = new long[starts.length];
    shardOfWord = new char[frequencies.length];
    int shard = 0;
    starts[0] = Term.UNKNOWN;
    for (int word = Term.UNKNOWN; word < frequencies.length; word++) {
      if (sizes[shard] > 0 && sizes[shard] + frequencies[word] > target) {
        starts[++shard] = word;
      }
      sizes[shard] += frequencies[word];
      shardOfWord[word] = (char) shard;
    }
    starts[++shard] = frequencies.length;
    firstWords = Arrays.copyOf(starts, shard + 1);
    tokens = Arrays.copyOf(sizes, shard);
    shardOfWord[Term.GAP] = (char) shard;
  }

  int size() {
    return tokens.length;
  }

  /** The word's shard; for a gap, one past the last. */
  int shardOf(int word) {
    return shardOfWord[word];
  }

  int firstWord(int shard) {
    return firstWords[shard];
  }

  int endWord(int shard) {
    return firstWords[shard + 1];
  }

  long tokens(int shard) {
    return tokens[shard];
  }
}
