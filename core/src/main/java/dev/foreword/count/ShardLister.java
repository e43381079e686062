package dev.foreword.count;

import static dev.foreword.work.KeySorter.key;
import static dev.foreword.work.KeySorter.record;
import static dev.foreword.work.KeySorter.word;

import dev.foreword.text.token.Term;
import dev.foreword.work.KeySorter;

/**
 * Spells out one thread's shards with their plain counts, straight from their records.
 *
 * <p>A model needs the followers of each context together, but a table does not. So the records are
 * split by follower first, and then by each older word, until they stand alone, which most soon do.
 */
final class ShardLister implements Counting.Receiver {
  private final int order;
  private final NgramVisitor visitor;
  private final KeySorter sorter;
  private final ShardWalker walker;

  /** An n-gram, filled from its end. */
  private final int[] ids;

  /** A word in the high half and a record in the low half. */
  private long[] keys = {};

  ShardLister(int order, int terms, NgramVisitor visitor) {
    this.order = order;
    this.visitor = visitor;
    this.sorter = new KeySorter(terms);
    this.walker = new ShardWalker(order, visitor);
    this.ids = new int[order];
  }

  /** A shard that has been through pages, and may be too large to sort, comes as a tree. */
  @Override
  public void take(int shard, ShardCounts counts) {
    walker.take(shard, counts);
  }

  void list(Records records, int firstWord, int endWord, Tally tally) {
    for (int word = firstWord; word < endWord; word++) {
      ids[order - 2] = word;
      listPairs(records, records.start(word), records.end(word), tally);
    }
  }

  private void listPairs(Records records, int first, int end, Tally tally) {
    if (keys.length < end - first) {
      keys = new long[end - first];
    }
    for (int record = first; record < end; record++) {
      keys[record - first] = key(records.follower(record), record);
    }
    listGroups(records, 0, end - first, 2, tally);
  }

  /** The keys hold the one word in which the n-grams of their records differ. */
  private void listGroups(Records records, int from, int to, int n, Tally tally) {
    sorter.sort(keys, from, to);
    for (int start = from, end; start < to; start = end) {
      int word = word(keys[start]);
      end = KeySorter.groupEnd(keys, start, to);
      if (word == Term.GAP) {
        continue;
      }
      ids[n == 2 ? order - 1 : order - n] = word;
      tally.add(n, end - start);
      visitor.visit(ids, order - n, n, end - start);
      if (end - start == 1) {
        listLonger(records, record(keys[start]), n, tally);
      } else if (n < order) {
        readOlderWords(records, start, end, n - 1);
        listGroups(records, start, end, n + 1, tally);
      }
    }
  }

  private void readOlderWords(Records records, int from, int to, int depth) {
    long[] keys = this.keys;
    for (int i = from; i < to; i++) {
      keys[i] = key(records.olderWord(record(keys[i]), depth), record(keys[i]));
    }
  }

  /** What extends an n-gram that occurs once also occurs once. */
  private void listLonger(Records records, int record, int length, Tally tally) {
    for (int n = length + 1; n <= order; n++) {
      ids[order - n] = records.olderWord(record, n - 2);
      if (ids[order - n] == Term.GAP) {
        return;
      }
      tally.add(n, 1);
      visitor.visit(ids, order - n, n, 1);
    }
  }
}
