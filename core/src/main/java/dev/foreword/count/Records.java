package dev.foreword.count;

/**
 * One shard's n-grams, one record for each place in the text, grouped by the context's last word. A
 * record is the follower and then the older words of the context, newest first, side by side so
 * that they share a cache line. The buffers are reused from shard to shard.
 */
final class Records {
  private final int width;
  private final int[] followers = new int[TokenBlock.MAX_LENGTH];
  private final int[] lastWords = new int[TokenBlock.MAX_LENGTH];
  private int[] fields = {};
  private int[] starts = {};
  private int[] ends = {};
  private int firstWord;

  Records(int order) {
    this.width = order - 1;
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
    if (fields.length < count * width) {
      fields = new int[(int) count * width];
    }
  }

  /** Adds the n-grams that end at a range of the positions. */
  void addAll(int[] tokens, char[] positions, int from, int to) {
    // Nearly every position misses the cache. In a loop of loads alone, the misses overlap.
    for (int i = from; i < to; i++) {
      followers[i - from] = tokens[positions[i]];
      lastWords[i - from] = tokens[positions[i] - 1];
    }
    for (int i = from; i < to; i++) {
      add(followers[i - from], lastWords[i - from], tokens, positions[i]);
    }
  }

  /** Adds the records of a page, grouped by the word in one of their fields. */
  void addAll(byte[] page, int length, RecordFormat format, int keyField) {
    int[] fields = this.fields;
    for (int record = 0; record < length; record += format.bytes()) {
      int at = ends[format.get(page, record, keyField) - firstWord]++ * width;
      fields[at] = format.get(page, record, 0);
      for (int depth = keyField; depth < width; depth++) {
        fields[at + depth] = format.get(page, record, depth + 1);
      }
    }
  }

  private void add(int follower, int lastWord, int[] tokens, int position) {
    int at = ends[lastWord - firstWord]++ * width;
    int[] fields = this.fields;
    fields[at] = follower;
    // Spelled out, since a loop this short costs more to set up than to run.
    if (width > 1) {
      fields[at + 1] = tokens[position - 2];
    }
    if (width > 2) {
      fields[at + 2] = tokens[position - 3];
    }
    if (width > 3) {
      fields[at + 3] = tokens[position - 4];
    }
    if (width > 4) {
      fields[at + 4] = tokens[position - 5];
    }
  }

  int start(int word) {
    return starts[word - firstWord];
  }

  int end(int word) {
    return ends[word - firstWord];
  }

  int follower(int record) {
    return fields[record * width];
  }

  void setFollower(int record, int follower) {
    fields[record * width] = follower;
  }

  /** The word that makes a context of {@code depth} words one longer. */
  int olderWord(int record, int depth) {
    return fields[record * width + depth];
  }
}
