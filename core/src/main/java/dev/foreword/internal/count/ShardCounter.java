package dev.foreword.internal.count;

import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenBlock;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.List;

/**
 * Counts shards by sorting, one at a time, in buffers that it reuses.
 *
 * <p>The records of one word are sorted by follower, and then split, with a stable sort, by one
 * older word at each depth. Each range is a context whose followers are still in order, so counting
 * is a scan. A follower is known by its index in the parent's list, which lets the estimator
 * interpolate with no look-up.
 */
public final class ShardCounter {
  /** The most that a counter's tables take, with those of an {@link ExternalContextCounter}. */
  public static final int BYTES_FOR_EACH_TERM = TokenizedCorpus.THREAD_BYTES_FOR_EACH_TERM;

  /** Besides the record itself: an index, a count and a word's range. */
  private static final int BYTES_FOR_EACH_RECORD = 16;

  private static final int MAX_RECORDS = 1 << 28;

  final int longestContext;
  final boolean continuationCounts;
  final RecordFormat format;
  final Workspace workspace;
  final long capacity;

  /** The part of the buffer that is kept for splitting a large context. */
  final long splittingBytes;

  private final long[] frequencies;
  private final ShardTotals totals;
  private final CountOfCounts countOfCounts;
  private final NgramRecords records;

  /** The followers of the current context: their indexes in the parent's list, and their counts. */
  private int[] indexes = {};

  private int[] counts = {};

  private PageWriter out;

  /**
   * With {@code continuationCounts}, an n-gram below the highest order counts the different words
   * before it, unless it starts a sentence.
   */
  public ShardCounter(
      int order,
      boolean continuationCounts,
      long[] frequencies,
      long bufferBytes,
      Workspace workspace) {
    this.longestContext = order - 1;
    this.continuationCounts = continuationCounts;
    this.frequencies = frequencies;
    this.workspace = workspace;
    format = RecordFormat.of(order, frequencies.length);
    capacity = capacity(order, bufferBytes);
    splittingBytes = bufferBytes / 8;
    totals = new ShardTotals(frequencies.length);
    countOfCounts = totals.countOfCounts;
    records = new NgramRecords(order, frequencies.length);
    out = new PageWriter(workspace);
  }

  /** How many records a counter with this buffer sorts at once. */
  public static long capacity(int order, long bufferBytes) {
    int recordBytes = BYTES_FOR_EACH_RECORD + NgramRecords.bytes(order);
    return Math.min(MAX_RECORDS, (bufferBytes - bufferBytes / 8) / recordBytes);
  }

  /** Of all the shards counted so far. */
  public ShardTotals totals() {
    return totals;
  }

  /** Counts a shard that is within the capacity, from blocks with an index. */
  ShardCounts count(ShardPlan plan, int shard, List<TokenBlock> blocks) {
    records.prepare(plan.firstWord(shard), plan.endWord(shard), frequencies);
    for (TokenBlock block : blocks) {
      records.addAll(block, shard);
    }
    return countRecords(plan.firstWord(shard), plan.endWord(shard));
  }

  /** Counts a shard of any size from its records, in any order, and frees them. */
  public ShardCounts count(ShardPlan plan, int shard, Pages routed) {
    int firstWord = plan.firstWord(shard);
    if (plan.tokens(shard) <= capacity) {
      load(routed, plan, shard, frequencies, 1);
      return countRecords(firstWord, plan.endWord(shard));
    }
    PageWriter whole = new PageWriter(workspace);
    new ExternalContextCounter(this, routed, 1, firstWord, frequencies.length).write(whole);
    return new ShardCounts(firstWord, plan.endWord(shard), whole.finish());
  }

  /**
   * Writes one shard of the children of a large context, and frees their records.
   *
   * @param olderCounts how often each older word occurs in that context
   * @param previous the older word of the child before these
   * @param continuations gains one for each follower of each child
   * @return the older word of the last child
   */
  int countChildren(
      Pages routed,
      ShardPlan plan,
      int shard,
      long[] olderCounts,
      int depth,
      int previous,
      long[] continuations,
      PageWriter children) {
    load(routed, plan, shard, olderCounts, depth + 1);
    out = children;
    int last = previous;
    for (int word = plan.firstWord(shard); word < plan.endWord(shard); word++) {
      int from = records.start(word);
      int to = records.end(word);
      sortByFollower(from, to);
      for (int i = from, before = -1; i < to; before = records.follower(i++)) {
        continuations[records.follower(i)] += differs(records.follower(i), before);
      }
      if (to > from) {
        writeChild(from, to, depth, word, last);
        last = word;
      }
    }
    return last;
  }

  private void load(Pages routed, ShardPlan plan, int shard, long[] olderCounts, int keyField) {
    records.prepare(plan.firstWord(shard), plan.endWord(shard), olderCounts);
    routed.forEach((page, length) -> records.addAll(page, length, format, keyField));
    routed.close();
  }

  private ShardCounts countRecords(int firstWord, int endWord) {
    out = new PageWriter(workspace);
    for (int word = firstWord; word < endWord; word++) {
      sortByFollower(records.start(word), records.end(word));
      countContext(records.start(word), records.end(word), 1, word);
    }
    return new ShardCounts(firstWord, endWord, out.finish());
  }

  private void sortByFollower(int from, int to) {
    int maxFollowers = Math.min(to - from, frequencies.length);
    if (indexes.length < maxFollowers) {
      indexes = new int[maxFollowers];
      counts = new int[maxFollowers];
    }
    records.sort(from, to, NgramRecords.FOLLOWER);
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
      int follower = records.follower(i);
      int isNew = differs(follower, previous);
      previous = follower;
      last += isNew;
      run = (run & (isNew - 1)) + 1;
      indexes[last] = previous;
      counts[last] = run;
    }
    return last + 1;
  }

  /**
   * Counts the followers too, and renumbers each record's follower to its index in this context.
   */
  private int splitByOlderWord(int from, int to, int depth) {
    int last = -1;
    int previous = -1;
    for (int i = from; i < to; i++) {
      int follower = records.follower(i);
      last += differs(follower, previous);
      previous = follower;
      indexes[last] = previous;
      counts[last] = 0;
      records.setFollower(i, last);
    }
    records.sort(from, to, depth);
    int everyRecord = continuationCounts ? 0 : 1;
    int previousWord = -1;
    for (int i = from; i < to; i++) {
      int word = records.field(i, depth);
      int follower = records.follower(i);
      counts[follower] += differs(follower, previous) | differs(word, previousWord) | everyRecord;
      previous = follower;
      previousWord = word;
    }
    return last + 1;
  }

  private void writeFollowers(int size, int depth) {
    totals.addFollowers(depth, indexes, size);
    out.write(size);
    int previous = 0;
    for (int i = 0; i < size; i++) {
      out.write(indexes[i] - previous);
      out.write(counts[i]);
      previous = indexes[i];
      countOfCounts.add(depth + 1, counts[i]);
    }
  }

  private void writeChildren(int from, int to, int depth) {
    int previous = 0;
    int children = 0;
    for (int start = from, end; start < to; start = end) {
      int word = records.field(start, depth);
      end = records.groupEnd(start, to, depth);
      if (word != Term.GAP) {
        writeChild(start, end, depth, word, previous);
        previous = word;
        children++;
      }
    }
    totals.addFanOut(children);
  }

  private void writeChild(int from, int to, int parentDepth, int word, int previousWord) {
    long step = (long) word - previousWord;
    if (to - from > 1) {
      out.write(step * 2);
      countContext(from, to, parentDepth + 1, word);
    } else {
      out.write(step * 2 + 1);
      writeSeenOnce(from, parentDepth + 1, word);
    }
  }

  private void writeSeenOnce(int at, int depth, int oldestWord) {
    out.write(records.follower(at));
    countOfCounts.add(depth + 1, 1);
    int word = oldestWord;
    for (int length = depth; length < longestContext; length++) {
      boolean ended = word == Term.BOUNDARY || word == Term.GAP;
      word = ended ? Term.GAP : records.field(at, length);
      out.write(word);
      countOfCounts.add(length + 2, differs(word, Term.GAP));
    }
  }

  /** 1 or 0, without a branch, since whether neighbours differ is unpredictable. */
  private static int differs(int a, int b) {
    return ((a - b) | (b - a)) >>> 31;
  }
}
