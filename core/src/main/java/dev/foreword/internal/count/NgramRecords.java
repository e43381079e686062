package dev.foreword.internal.count;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.sort.RecordSorter;
import dev.foreword.internal.vocabulary.TokenBlock;

/**
 * One shard's n-grams, one record for each token position, grouped by the context's last word. A
 * record's fields are the follower and then the older words of the context, newest first, two to a
 * long. Sorting moves whole records, so that later steps read sequentially. The buffers are reused
 * from shard to shard.
 */
final class NgramRecords {
  static final int FOLLOWER = 0;

  private final int width;
  private final int stride;
  private final RecordSorter sorter;
  private final int[] scratch = new int[TokenBlock.MAX_LENGTH];
  private long[] pairs = {};
  private int[] starts = {};
  private int[] ends = {};
  private int firstWord;

  NgramRecords(int order, int terms) {
    width = order - 1;
    stride = order / 2;
    sorter = new RecordSorter(stride, Layout.bitsFor(terms));
  }

  /** What a record takes, with the room to sort it. */
  static int bytes(int order) {
    return 2 * (order / 2) * Long.BYTES;
  }

  /** Empties the records, and makes room for the words in the range. */
  void prepare(int firstWord, int endWord, long[] frequencies) {
    this.firstWord = firstWord;
    if (starts.length < endWord - firstWord) {
      starts = new int[endWord - firstWord];
      ends = new int[endWord - firstWord];
    }
    long count = 0;
    for (int word = firstWord; word < endWord; word++) {
      starts[word - firstWord] = (int) count;
      ends[word - firstWord] = (int) count;
      count += frequencies[word];
    }
    if (pairs.length < count * stride) {
      pairs = new long[(int) count * stride];
    }
  }

  /** Adds the shard's n-grams in an indexed block. */
  void addAll(TokenBlock block, int shard) {
    int[] tokens = block.tokens();
    char[] positions = block.positions();
    int from = block.shardStart(shard);
    int to = block.shardStart(shard + 1);
    // Nearly every position misses the cache. In a loop of only loads, the misses overlap.
    for (int i = from; i < to; i++) {
      scratch[i - from] = tokens[positions[i]] | tokens[positions[i] - width];
    }
    for (int i = from; i < to; i++) {
      add(tokens, positions[i]);
    }
  }

  /** Adds the records of a page, grouped by the word in one of their fields. */
  void addAll(byte[] page, int length, RecordFormat format, int keyField) {
    for (int record = 0; record < length; record += format.bytes()) {
      int at = ends[format.get(page, record, keyField) - firstWord]++ * stride;
      for (int field = 0; field < width; field += 2) {
        pairs[at++] =
            pair(
                format.get(page, record, field == FOLLOWER ? 0 : field + 1),
                format.get(page, record, Math.min(field + 2, width)));
      }
    }
  }

  private void add(int[] tokens, int position) {
    int at = ends[tokens[position - 1] - firstWord]++ * stride;
    // Unrolled, since a loop this short costs more to set up than to run.
    pairs[at] = pair(tokens[position], tokens[position - 2]);
    if (stride > 1) {
      pairs[at + 1] = pair(tokens[position - 3], tokens[position - 4]);
    }
    if (stride > 2) {
      pairs[at + 2] = tokens[position - 5];
    }
  }

  private static long pair(int first, int second) {
    return (long) second << Integer.SIZE | first;
  }

  int start(int word) {
    return starts[word - firstWord];
  }

  int end(int word) {
    return ends[word - firstWord];
  }

  int follower(int record) {
    return (int) pairs[record * stride];
  }

  void setFollower(int record, int follower) {
    pairs[record * stride] = (pairs[record * stride] & -1L << Integer.SIZE) | follower;
  }

  /** Field 0 is the follower. Field {@code d} is the word before the context of {@code d} words. */
  int field(int record, int field) {
    return (int) (pairs[record * stride + (field >> 1)] >>> ((field & 1) * Integer.SIZE));
  }

  /** The end of the records from {@code start} on that agree in a field. */
  int groupEnd(int start, int to, int field) {
    int word = field(start, field);
    int end = start + 1;
    while (end < to && field(end, field) == word) {
      end++;
    }
    return end;
  }

  /** Sorts a range of one word's records by a field, and keeps the order of equal ones. */
  void sort(int from, int to, int field) {
    sorter.sort(pairs, from, to, field);
  }
}
