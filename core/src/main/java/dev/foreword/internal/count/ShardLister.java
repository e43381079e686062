package dev.foreword.internal.count;

import dev.foreword.internal.token.Term;

/**
 * Spells out one thread's shards with their plain counts, straight from their records.
 *
 * <p>A model needs the followers of each context together, but a table does not. So the records are
 * split by follower first, and then by each older word, until they stand alone, which most soon do.
 */
final class ShardLister implements CountScheduler.ShardConsumer {
  private final int order;
  private final NgramVisitor visitor;
  private final ShardWalker walker;

  /** An n-gram, filled from its end. */
  private final int[] ids;

  ShardLister(int order, NgramVisitor visitor) {
    this.order = order;
    this.visitor = visitor;
    this.walker = new ShardWalker(order, visitor);
    this.ids = new int[order];
  }

  /** A shard that has been through pages, and may be too large to sort, comes as a tree. */
  @Override
  public void accept(int shard, ShardCounts counts) {
    walker.accept(shard, counts);
  }

  void list(NgramRecords records, int firstWord, int endWord, CountOfCounts tally) {
    for (int word = firstWord; word < endWord; word++) {
      ids[order - 2] = word;
      listGroups(records, records.start(word), records.end(word), 2, tally);
    }
  }

  /** The n-grams of the records in the range differ in one word, which is their field n - 2. */
  private void listGroups(NgramRecords records, int from, int to, int n, CountOfCounts tally) {
    int field = n - 2;
    records.sort(from, to, field);
    for (int start = from, end; start < to; start = end) {
      int word = records.field(start, field);
      end = records.groupEnd(start, to, field);
      if (word == Term.GAP) {
        continue;
      }
      ids[field == NgramRecords.FOLLOWER ? order - 1 : order - n] = word;
      tally.add(n, end - start);
      visitor.visit(ids, order - n, n, end - start);
      if (end - start == 1) {
        listLonger(records, start, n, tally);
      } else if (n < order) {
        listGroups(records, start, end, n + 1, tally);
      }
    }
  }

  /** What extends an n-gram that occurs once also occurs once. */
  private void listLonger(NgramRecords records, int record, int length, CountOfCounts tally) {
    for (int n = length + 1; n <= order; n++) {
      ids[order - n] = records.field(record, n - 2);
      if (ids[order - n] == Term.GAP) {
        return;
      }
      tally.add(n, 1);
      visitor.visit(ids, order - n, n, 1);
    }
  }
}
