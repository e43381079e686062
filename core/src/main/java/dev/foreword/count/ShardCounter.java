package dev.foreword.count;

import static dev.foreword.work.KeySorter.key;
import static dev.foreword.work.KeySorter.record;
import static dev.foreword.work.KeySorter.word;

import dev.foreword.text.token.Term;
import dev.foreword.work.KeySorter;

/**
 * Counts shards by sorting, one at a time, in buffers that it reuses.
 *
 * <p>The records of one word are sorted by follower, and then split, with a stable sort, by one
 * older word at each depth. Each range is a context whose followers are still in order, so counting
 * is a scan. A follower is known by its place in the parent's list, which lets the estimator
 * interpolate with no look-up.
 */
final class ShardCounter {
  private final int longestContext;
  private final boolean continuationCounts;
  private final KeySorter sorter;
  private final Tally tally = new Tally();

  /** For each word, the number of different words that it follows. */
  private final int[] predecessors;

  /** The followers of the context in hand: their places in the parent's list, and their counts. */
  private final int[] places;

  private final int[] counts;
  private final Records records;

  /** A word in the high half and a record in the low half. */
  private long[] keys = {};

  /** Beside each key, its record's follower. */
  private int[] followers = {};

  private NumberWriter out = new NumberWriter();

  /**
   * With {@code continuationCounts}, an n-gram below the highest order counts the different words
   * before it, unless it starts a sentence.
   */
  ShardCounter(int order, boolean continuationCounts, int vocabularySize) {
    this.longestContext = order - 1;
    this.continuationCounts = continuationCounts;
    this.sorter = new KeySorter(vocabularySize);
    this.predecessors = new int[vocabularySize];
    this.places = new int[vocabularySize];
    this.counts = new int[vocabularySize];
    this.records = new Records(order);
  }

  /** The buffer to fill before each {@link #count}. */
  Records records() {
    return records;
  }

  Tally tally() {
    return tally;
  }

  int[] predecessors() {
    return predecessors;
  }

  ShardCounts count(int firstWord, int endWord, long tokens) {
    out = new NumberWriter();
    for (int word = firstWord; word < endWord; word++) {
      int size = sortByFollower(records.start(word), records.end(word));
      countContext(0, size, 1, word);
    }
    return new ShardCounts(firstWord, endWord, tokens, out.pages());
  }

  private int sortByFollower(int firstRecord, int endRecord) {
    int size = endRecord - firstRecord;
    if (keys.length < size) {
      keys = new long[size];
      followers = new int[size];
    }
    for (int i = 0; i < size; i++) {
      keys[i] = key(records.follower(firstRecord + i), firstRecord + i);
    }
    sorter.sort(keys, 0, size);
    for (int i = 0; i < size; i++) {
      followers[i] = word(keys[i]);
    }
    return size;
  }

  /** Counts the context of {@code depth} words whose records are in the range, by follower. */
  private void countContext(int from, int to, int depth, int oldestWord) {
    boolean splits = depth < longestContext && oldestWord != Term.BOUNDARY;
    int size = splits ? splitByOlderWord(from, to, depth) : countFollowers(from, to);
    writeFollowers(size, depth);
    if (splits) {
      writeChildren(from, to, depth);
    }
    if (size > 0 && depth < longestContext) {
      out.write(0);
    }
  }

  private int countFollowers(int from, int to) {
    int last = -1;
    int previous = -1;
    int run = 0;
    for (int i = from; i < to; i++) {
      int isNew = differs(followers[i], previous);
      previous = followers[i];
      last += isNew;
      run = (run & (isNew - 1)) + 1;
      places[last] = previous;
      counts[last] = run;
    }
    return last + 1;
  }

  /** Counts the followers too, and renames each record's follower to its place in this context. */
  private int splitByOlderWord(int from, int to, int depth) {
    // The records are read in loops of their own, so that their cache misses overlap.
    for (int i = from; i < to; i++) {
      keys[i] = key(records.olderWord(record(keys[i]), depth), record(keys[i]));
    }
    int last = -1;
    int previous = -1;
    for (int i = from; i < to; i++) {
      last += differs(followers[i], previous);
      previous = followers[i];
      places[last] = previous;
      counts[last] = 0;
      records.setFollower(record(keys[i]), last);
    }
    sorter.sort(keys, from, to);
    for (int i = from; i < to; i++) {
      followers[i] = records.follower(record(keys[i]));
    }
    int everyRecord = continuationCounts ? 0 : 1;
    int previousWord = -1;
    for (int i = from; i < to; i++) {
      int word = word(keys[i]);
      int follower = followers[i];
      counts[follower] += differs(follower, previous) | differs(word, previousWord) | everyRecord;
      previous = follower;
      previousWord = word;
    }
    return last + 1;
  }

  private void writeFollowers(int size, int depth) {
    out.write(size);
    int previous = 0;
    for (int i = 0; i < size; i++) {
      out.write(places[i] - previous);
      out.write(counts[i]);
      previous = places[i];
      tally.add(depth + 1, counts[i]);
      if (depth == 1) {
        predecessors[places[i]]++;
      }
    }
  }

  private void writeChildren(int from, int to, int depth) {
    int previous = 0;
    for (int start = from, end; start < to; start = end) {
      int word = word(keys[start]);
      end = KeySorter.groupEnd(keys, start, to);
      if (word == Term.GAP) {
        continue;
      }
      long step = (long) word - previous;
      previous = word;
      if (end - start > 1) {
        out.write(step * 2);
        countContext(start, end, depth + 1, word);
      } else {
        out.write(step * 2 + 1);
        writeSeenOnce(start, depth + 1, word);
      }
    }
  }

  private void writeSeenOnce(int at, int depth, int oldestWord) {
    out.write(followers[at]);
    tally.add(depth + 1, 1);
    int word = oldestWord;
    for (int length = depth; length < longestContext; length++) {
      boolean ended = word == Term.BOUNDARY || word == Term.GAP;
      word = ended ? Term.GAP : records.olderWord(record(keys[at]), length);
      out.write(word);
      tally.add(length + 2, differs(word, Term.GAP));
    }
  }

  /** 1 or 0, without a branch, since whether neighbours differ is close to a coin toss. */
  private static int differs(int a, int b) {
    return ((a - b) | (b - a)) >>> 31;
  }
}
