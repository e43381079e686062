package dev.foreword.internal.profile;

import static dev.foreword.internal.profile.PhraseCounts.BREAK;
import static dev.foreword.internal.profile.PhraseIndex.ORDER;

import java.util.Arrays;

/**
 * Counts all the phrases of a long text at once, by an MSD radix sort of their positions. Counting
 * token by token would miss the cache at each one; this way the trie is written sequentially.
 */
final class PhraseCounter {
  private final PhraseCounts counts;
  private final int[] tokens;

  /** The position after each occurrence of a phrase. Even and odd lengths use the two in turn. */
  private final int[][] positions;

  /** By token, for the current phrase: first its count, and then the next index of its bucket. */
  private final int[] buckets;

  /** The followers of the current phrase, each as its negated count and its token. */
  private final long[] followers;

  private PhraseCounter(PhraseCounts counts, int[] tokens, int length, int vocabularySize) {
    this.counts = counts;
    this.tokens = tokens;
    this.positions = new int[2][length];
    this.buckets = new int[vocabularySize];
    this.followers = new long[vocabularySize];
    Arrays.setAll(positions[0], position -> position);
  }

  /** Counts the first {@code length} tokens, which must end in a break. */
  static PhraseCounts count(int[] tokens, int length, int vocabularySize) {
    // Prose has about two different phrases for each token.
    PhraseCounts counts = new PhraseCounts(2 * length);
    new PhraseCounter(counts, tokens, length, vocabularySize)
        .extend(PhraseCounts.EMPTY, 0, 0, length);
    counts.rehash();
    return counts;
  }

  /** Adds the extensions of a phrase of this length, whose positions lie in the range. */
  private void extend(int phrase, int length, int start, int end) {
    int[] source = positions[length & 1];
    int size = countFollowers(source, start, end);
    if (size == 0) {
      return;
    }
    Arrays.sort(followers, 0, size);
    counts.reserveFollowers(phrase, size);
    for (int rank = 0, next = start; rank < size; rank++) {
      int token = (int) followers[rank];
      int count = buckets[token];
      counts.append(phrase, token, count);
      buckets[token] = next;
      next += count;
    }
    boolean extensible = length + 1 < ORDER;
    if (extensible) {
      distribute(source, start, end, positions[~length & 1]);
    }
    for (int rank = 0; rank < size; rank++) {
      buckets[(int) followers[rank]] = 0;
    }
    for (int rank = 0, next = start; extensible && rank < size; rank++) {
      int follower = counts.follower(phrase, rank);
      extend(follower, length + 1, next, next + counts.count(follower));
      next += counts.count(follower);
    }
  }

  private int countFollowers(int[] source, int start, int end) {
    int size = 0;
    for (int at = start; at < end; at++) {
      int token = tokens[source[at]];
      if (token != BREAK && buckets[token]++ == 0) {
        followers[size++] = token;
      }
    }
    for (int each = 0; each < size; each++) {
      followers[each] |= (long) -buckets[(int) followers[each]] << Integer.SIZE;
    }
    return size;
  }

  private void distribute(int[] source, int start, int end, int[] target) {
    for (int at = start; at < end; at++) {
      int token = tokens[source[at]];
      if (token != BREAK) {
        target[buckets[token]++] = source[at] + 1;
      }
    }
  }
}
