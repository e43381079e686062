package dev.foreword.internal.profile;

import static dev.foreword.internal.profile.PhraseCounts.BREAK;
import static dev.foreword.internal.profile.PhraseIndex.ORDER;

import java.util.Arrays;

/**
 * Counts all the phrases of a long row of tokens at once. Counting them as they come would miss the
 * cache at each; here the places where a phrase ends are kept together, and are dealt out by the
 * token that follows, so that the trie is written from first to last.
 */
final class PhraseCounter {
  private final PhraseCounts counts;
  private final int[] tokens;

  /** The places of the tokens that follow each phrase: of an even length, and of an odd one. */
  private final int[][] places;

  /** By token, for the phrase in hand: first its count, and then where its next place goes. */
  private final int[] tally;

  /** The followers of the phrase in hand, each as its negated count and its token. */
  private final long[] followers;

  private PhraseCounter(PhraseCounts counts, int[] tokens, int length, int kinds) {
    this.counts = counts;
    this.tokens = tokens;
    this.places = new int[2][length];
    this.tally = new int[kinds];
    this.followers = new long[kinds];
    Arrays.setAll(places[0], place -> place);
  }

  /** The phrases of so many tokens, which are below {@code kinds} and end in a break. */
  static PhraseCounts count(int[] tokens, int length, int kinds) {
    // Prose has about two different phrases for each token.
    PhraseCounts counts = new PhraseCounts(2 * length);
    new PhraseCounter(counts, tokens, length, kinds).extend(PhraseCounts.EMPTY, 0, 0, length);
    counts.rehash();
    return counts;
  }

  /** Adds all that begins with a phrase of this length, whose places lie in the range. */
  private void extend(int phrase, int length, int start, int end) {
    int[] own = places[length & 1];
    int size = tallyFollowers(own, start, end);
    if (size == 0) {
      return;
    }
    Arrays.sort(followers, 0, size);
    counts.makeRoom(phrase, size);
    for (int rank = 0, next = start; rank < size; rank++) {
      int token = (int) followers[rank];
      int count = tally[token];
      counts.append(phrase, token, count);
      tally[token] = next;
      next += count;
    }
    boolean goesOn = length + 1 < ORDER;
    if (goesOn) {
      deal(own, start, end, places[~length & 1]);
    }
    for (int rank = 0; rank < size; rank++) {
      tally[(int) followers[rank]] = 0;
    }
    for (int rank = 0, next = start; goesOn && rank < size; rank++) {
      int follower = counts.follower(phrase, rank);
      extend(follower, length + 1, next, next + counts.count(follower));
      next += counts.count(follower);
    }
  }

  private int tallyFollowers(int[] own, int start, int end) {
    int size = 0;
    for (int at = start; at < end; at++) {
      int token = tokens[own[at]];
      if (token != BREAK && tally[token]++ == 0) {
        followers[size++] = token;
      }
    }
    for (int each = 0; each < size; each++) {
      followers[each] |= (long) -tally[(int) followers[each]] << Integer.SIZE;
    }
    return size;
  }

  private void deal(int[] own, int start, int end, int[] theirs) {
    for (int at = start; at < end; at++) {
      int token = tokens[own[at]];
      if (token != BREAK) {
        theirs[tally[token]++] = own[at] + 1;
      }
    }
  }
}
