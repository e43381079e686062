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
 * <p>Its followers and its children are no more than the vocabulary, so one scan tallies both. The
 * records are then distributed by their next older word, as the text's were by their last. Each
 * part is sorted in memory or, if it is one child and still too large, counted in this way again.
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
  private final long[] olderUses;

  /** The followers: their places in the parent's list, and their plain counts. */
  private final int[] places;

  private final long[] counts;
  private final long[] continuations;

  /** The records' followers are places in the parent's list, which has {@code parentSize}. */
  ExternalContextCounter(
      ShardCounter counter, Pages records, int depth, int oldestWord, int parentSize) {
    this.counter = counter;
    this.records = records;
    this.depth = depth;
    this.parentSize = parentSize;
    splits = depth < counter.longestContext && oldestWord != Term.BOUNDARY;
    olderUses = new long[splits ? counter.totals().predecessors.length : 0];
    long[] uses = new long[parentSize];
    BitSet afterGap = new BitSet();
    records.forEach((page, length) -> scan(page, length, uses, afterGap));
    places = IntStream.range(0, parentSize).filter(place -> uses[place] > 0).toArray();
    counts = Arrays.stream(places).mapToLong(place -> uses[place]).toArray();
    // Gaps make no child, but count as one more word before a follower.
    continuations = Arrays.stream(places).mapToLong(place -> afterGap.get(place) ? 1 : 0).toArray();
  }

  private void scan(byte[] page, int length, long[] uses, BitSet afterGap) {
    RecordFormat format = counter.format;
    for (int record = 0; record < length; record += format.bytes()) {
      int follower = format.get(page, record, 0);
      uses[follower]++;
      if (splits) {
        int older = format.get(page, record, depth + 1);
        if (older == Term.GAP) {
          afterGap.set(follower);
        } else {
          olderUses[older]++;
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
    counter.totals().addFollowers(depth, places, places.length);
    counter.totals().addFanOut((int) Arrays.stream(olderUses).filter(uses -> uses > 0).count());
    out.write(places.length);
    for (int i = 0, previous = 0; i < places.length; previous = places[i++]) {
      out.write(places[i] - previous);
      out.write(chosen[i]);
      counter.totals().countOfCounts.add(depth + 1, chosen[i]);
    }
    out.transferFrom(children.finish());
    if (places.length > 0 && depth < counter.longestContext) {
      out.write(0);
    }
  }

  private void writeChildren(PageWriter out) {
    ShardPlan plan = new ShardPlan(olderUses, counter.capacity, PARTS);
    int mostParts = NgramPartitioner.maxTargets(counter.splittingBytes, counter.workspace);
    int previous = 0;
    for (int first = 0; first < plan.size(); first += mostParts) {
      int end = Math.min(plan.size(), first + mostParts);
      Pages[] parts = distribute(plan, IntStream.range(first, end).toArray());
      if (end == plan.size()) {
        records.close();
      }
      for (int part = first; part < end; part++) {
        Pages own = parts[part - first];
        if (plan.tokens(part) <= counter.capacity) {
          previous =
              counter.countChildren(
                  own, plan, part, olderUses, depth, previous, continuations, out);
        } else {
          writeLargeChild(own, plan.firstWord(part), previous, out);
          previous = plan.firstWord(part);
        }
      }
    }
  }

  private void writeLargeChild(Pages own, int word, int previousWord, PageWriter out) {
    ExternalContextCounter child =
        new ExternalContextCounter(counter, own, depth + 1, word, places.length);
    for (int place : child.places) {
      continuations[place]++;
    }
    out.write(2L * (word - previousWord));
    child.write(out);
  }

  private Pages[] distribute(ShardPlan plan, int[] parts) {
    int[] ownPlaces = new int[parentSize];
    for (int i = 0; i < places.length; i++) {
      ownPlaces[places[i]] = i;
    }
    Pages[] targets = NgramPartitioner.newTargets(parts.length, counter.workspace);
    NgramPartitioner distributor =
        new NgramPartitioner(counter.format, plan.targetOfWord(parts), targets);
    records.forEach((page, length) -> distributor.addAll(page, length, depth + 1, ownPlaces));
    distributor.flush();
    return targets;
  }
}
