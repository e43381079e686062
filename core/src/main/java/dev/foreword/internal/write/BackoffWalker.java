package dev.foreword.internal.write;

import static dev.foreword.internal.sort.KeySorter.key;
import static dev.foreword.internal.sort.KeySorter.record;
import static dev.foreword.internal.sort.KeySorter.word;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.sort.KeySorter;
import dev.foreword.internal.token.Term;
import java.util.Arrays;

/**
 * Sorts one shard of {@link BackoffRecords} at a time into its tree of contexts.
 *
 * <p>A context's followers must be among its parent's, which other tools' pruning does not ensure.
 * So a parent gains each follower that it lacks, with the probability that backing off gives it.
 * That moves the followers' indexes, which are therefore left unset: the sink must be an encoder.
 */
final class BackoffWalker implements ContextSource.Walker {
  /** In place of a follower, marks a context's back-off weight. */
  static final int BACKOFF = Term.GAP;

  /** The one unfinished context of a depth. */
  private static final class OpenContext {
    final Followers followers = new Followers();

    /** The followers of its children that it lacks, in any order and with repeats. */
    int[] missing = new int[16];

    int missingCount;

    /** While its children are walked, a bit for each of its followers. */
    private final long[] followerBits;

    OpenContext(int words) {
      followerBits = new long[words / Long.SIZE + 1];
    }

    void flipFollowerBits() {
      for (int i = 0; i < followers.size; i++) {
        followerBits[followers.words[i] >>> 6] ^= 1L << followers.words[i];
      }
    }

    boolean hasFollower(int word) {
      return (followerBits[word >>> 6] & 1L << word) != 0;
    }

    void addMissing(int word) {
      if (missingCount == missing.length) {
        missing = Arrays.copyOf(missing, missingCount * 2);
      }
      missing[missingCount++] = word;
    }
  }

  private final BackoffRecords source;

  private final float[] unigrams;
  private final Quantizer quantizer;
  private final Runnable whenOutOfRange;
  private final KeySorter sorter;
  private final OpenContext[] open;
  private final Followers completed = new Followers();
  private int[] records = {};
  private long[] keys = {};

  /** Runs {@code whenOutOfRange} for each context with a value that the quantizer cannot hold. */
  BackoffWalker(
      BackoffRecords source,
      int order,
      float[] unigrams,
      Quantizer quantizer,
      Runnable whenOutOfRange) {
    this.quantizer = quantizer;
    this.whenOutOfRange = whenOutOfRange;
    this.source = source;

    this.unigrams = unigrams;
    sorter = new KeySorter(Layout.bitsFor(unigrams.length));
    open = new OpenContext[order];
    Arrays.setAll(open, depth -> new OpenContext(unigrams.length));
  }

  @Override
  public void walk(int shard, ContextSink sink) {
    int end = source.length(shard);
    records = source.load(shard, records);
    int firstWord = source.firstWord(shard);
    int[] starts = new int[source.firstWord(shard + 1) - firstWord + 1];
    for (int at = 0; at < end; at = BackoffRecords.next(records, at)) {
      starts[records[at + BackoffRecords.HEAD] - firstWord + 1]++;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    int count = starts[starts.length - 1];
    if (keys.length < count) {
      keys = new long[count + count / 4];
    }
    for (int at = 0; at < end; at = BackoffRecords.next(records, at)) {
      int word = records[at + BackoffRecords.HEAD];
      keys[starts[word - firstWord]++] = key(word, at);
    }
    walkGroups(0, count, 1, sink);
  }

  /** The keys are sorted by the word that makes a context {@code depth} long. */
  private void walkGroups(int from, int to, int depth, ContextSink sink) {
    for (int start = from, end; start < to; start = end) {
      end = KeySorter.groupEnd(keys, start, to);
      walkContext(start, end, depth, word(keys[start]), sink);
    }
  }

  private void walkContext(int from, int to, int depth, int oldestWord, ContextSink sink) {
    int ownEnd = from;
    for (int i = from; i < to; i++) {
      int at = record(keys[i]);
      if (BackoffRecords.contextLength(records, at) == depth) {
        keys[i] = keys[ownEnd];
        keys[ownEnd++] = key(BackoffRecords.follower(records, at), at);
      } else {
        keys[i] = key(records[at + BackoffRecords.HEAD + depth], at);
      }
    }
    OpenContext own = open[depth];
    loadFollowers(from, ownEnd, own.followers);
    if (ownEnd < to) {
      sorter.sort(keys, ownEnd, to);
      own.flipFollowerBits();
      walkGroups(ownEnd, to, depth + 1, sink);
      own.flipFollowerBits();
    }
    Followers all = own.missingCount == 0 ? own.followers : complete(depth);
    if (depth > 1) {
      addMissingToParent(all, open[depth - 1]);
    }
    if (!quantizer.covers(all.backoff) || !quantizer.covers(all.probabilities, all.size)) {
      whenOutOfRange.run();
    }
    sink.context(depth, oldestWord, all);
  }

  /** Of duplicate values the larger wins, since the threads' records come in no order. */
  private void loadFollowers(int from, int to, Followers followers) {
    sorter.sort(keys, from, to);
    followers.resize(to - from);
    followers.backoff = 1;
    int size = 0;
    for (int i = from; i < to; ) {
      int word = word(keys[i]);
      float value = BackoffRecords.value(records, record(keys[i]));
      while (++i < to && word(keys[i]) == word) {
        value = Math.max(value, BackoffRecords.value(records, record(keys[i])));
      }
      if (word == BACKOFF) {
        followers.backoff = value;
      } else {
        followers.words[size] = word;
        followers.probabilities[size++] = value;
      }
    }
    followers.size = size;
  }

  private static void addMissingToParent(Followers child, OpenContext parent) {
    for (int i = 0; i < child.size; i++) {
      if (!parent.hasFollower(child.words[i])) {
        parent.addMissing(child.words[i]);
      }
    }
  }

  /** The open context's followers, with those that it lacks. */
  private Followers complete(int depth) {
    OpenContext own = open[depth];
    for (int i = 0; i < own.followers.size; i++) {
      own.addMissing(own.followers.words[i]);
    }
    Arrays.sort(own.missing, 0, own.missingCount);
    completed.resize(own.missingCount);
    completed.backoff = own.followers.backoff;
    int size = 0;
    for (int i = 0; i < own.missingCount; i++) {
      if (i == 0 || own.missing[i] != own.missing[i - 1]) {
        completed.words[size] = own.missing[i];
        completed.probabilities[size++] = (float) probability(depth, own.missing[i]);
      }
    }
    completed.size = size;
    own.missingCount = 0;
    return completed;
  }

  private double probability(int depth, int word) {
    if (depth == 0) {
      return unigrams[word];
    }
    Followers listed = open[depth].followers;
    int index = Arrays.binarySearch(listed.words, 0, listed.size, word);
    return index >= 0 ? listed.probabilities[index] : listed.backoff * probability(depth - 1, word);
  }
}
