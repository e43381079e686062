package dev.foreword.internal.count;

import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.token.Term;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Counts a context that has too many records to sort in memory, with the same result.
 *
 * <p>It has no more followers or children than the vocabulary has terms, so one scan counts both.
 * The records are then partitioned by their next older word. Each part is sorted in memory or, if
 * it is one child and still too large, counted recursively.
 */
final class ExternalContextCounter {
  /** Few enough for their pages to fit in the room that a counter keeps for splitting. */
  private static final int PARTS = 48;

  private final ShardCounter counter;
  private final Pages records;
  private final int depth;
  private final int parentSize;
  private final boolean splits;

  /** How often each word comes before the context. */
  private final long[] olderCounts;

  /** The followers: their indexes in the parent's list, and their raw counts. */
  private final int[] indexes;

  private final long[] counts;
  private final long[] continuations;

  /** The records' followers are indexes in the parent's list, which has {@code parentSize}. */
  ExternalContextCounter(
      ShardCounter counter, Pages records, int depth, int oldestWord, int parentSize) {
    this.counter = counter;
    this.records = records;
    this.depth = depth;
    this.parentSize = parentSize;
    splits = depth < counter.longestContext && oldestWord != Term.BOUNDARY;
    olderCounts = new long[splits ? counter.totals().predecessors.length : 0];
    long[] countByIndex = new long[parentSize];
    BitSet afterGap = new BitSet();
    records.forEach((page, length) -> scan(page, length, countByIndex, afterGap));
    indexes = IntStream.range(0, parentSize).filter(index -> countByIndex[index] > 0).toArray();
    counts = Arrays.stream(indexes).mapToLong(index -> countByIndex[index]).toArray();
    // Gaps make no child, but count as one more word before a follower.
    continuations =
        Arrays.stream(indexes).mapToLong(index -> afterGap.get(index) ? 1 : 0).toArray();
  }

  private void scan(byte[] page, int length, long[] countByIndex, BitSet afterGap) {
    RecordFormat format = counter.format;
    for (int record = 0; record < length; record += format.bytes()) {
      int follower = format.get(page, record, 0);
      countByIndex[follower]++;
      if (splits) {
        int older = format.get(page, record, depth + 1);
        if (older == Term.GAP) {
          afterGap.set(follower);
        } else {
          olderCounts[older]++;
        }
      }
    }
  }

  /** Writes the context in the grammar of {@link ShardCounts}, and frees its records. */
  void write(PageWriter out) {
    // The children give the continuation counts, which are written before them.
    PageWriter children = new PageWriter(counter.workspace);
    if (splits) {
      writeChildren(children);
    }
    records.close();
    long[] chosen = splits && counter.continuationCounts ? continuations : counts;
    counter.totals().addFollowers(depth, indexes, indexes.length);
    counter
        .totals()
        .addFanOut(
            (int) Arrays.stream(olderCounts).filter(countByIndex -> countByIndex > 0).count());
    out.write(indexes.length);
    for (int i = 0, previous = 0; i < indexes.length; previous = indexes[i++]) {
      out.write(indexes[i] - previous);
      out.write(chosen[i]);
      counter.totals().countOfCounts.add(depth + 1, chosen[i]);
    }
    out.transferFrom(children.finish());
    if (indexes.length > 0 && depth < counter.longestContext) {
      out.write(0);
    }
  }

  private void writeChildren(PageWriter out) {
    ShardPlan plan = new ShardPlan(olderCounts, counter.capacity, PARTS);
    int maxParts = NgramPartitioner.maxTargets(counter.splittingBytes, counter.workspace);
    int previous = 0;
    for (int first = 0; first < plan.size(); first += maxParts) {
      int end = Math.min(plan.size(), first + maxParts);
      Pages[] parts = distribute(plan, IntStream.range(first, end).toArray());
      if (end == plan.size()) {
        records.close();
      }
      for (int part = first; part < end; part++) {
        Pages own = parts[part - first];
        if (plan.tokens(part) <= counter.capacity) {
          previous =
              counter.countChildren(
                  own, plan, part, olderCounts, depth, previous, continuations, out);
        } else {
          writeLargeChild(own, plan.firstWord(part), previous, out);
          previous = plan.firstWord(part);
        }
      }
    }
  }

  private void writeLargeChild(Pages own, int word, int previousWord, PageWriter out) {
    ExternalContextCounter child =
        new ExternalContextCounter(counter, own, depth + 1, word, indexes.length);
    for (int index : child.indexes) {
      continuations[index]++;
    }
    out.write(2L * (word - previousWord));
    child.write(out);
  }

  private Pages[] distribute(ShardPlan plan, int[] parts) {
    int[] ownIndexes = new int[parentSize];
    for (int i = 0; i < indexes.length; i++) {
      ownIndexes[indexes[i]] = i;
    }
    Pages[] targets = NgramPartitioner.newTargets(parts.length, counter.workspace);
    NgramPartitioner partitioner =
        new NgramPartitioner(counter.format, plan.targetOfWord(parts), targets);
    records.forEach((page, length) -> partitioner.addAll(page, length, depth + 1, ownIndexes));
    partitioner.flush();
    return targets;
  }
}
