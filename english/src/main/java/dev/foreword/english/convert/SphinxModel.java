package dev.foreword.english.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * The CMU Sphinx US English trigram model, unpacked. Its trie runs backwards: under each word lie
 * the bigrams that end in it, and under each bigram the trigrams that end in it, sorted by their
 * oldest word. (Two entries are out of order; a search that misses one backs off.) The file is
 * pinned by its checksum, so its field widths are constants.
 */
final class SphinxModel {
  /** Stands for no word in a history, and for an n-gram that the model lacks. */
  static final int NONE = -1;

  private static final String RESOURCE = "/edu/cmu/sphinx/models/en-us/en-us.lm.bin";
  private static final String SHA_256 =
      "db21d0642286677699e6dbc859d2e5395570222361999387ce60f6e1d01995d6";

  private static final int COUNTS_AT = 20;
  private static final int HEADER_BYTES = 36;
  private static final int WORD_BITS = 17;
  private static final int TABLE_BITS = 16;
  private static final int POINTER_BITS = 21;
  private static final int BIGRAM_BITS = WORD_BITS + 2 * TABLE_BITS + POINTER_BITS;
  private static final int TRIGRAM_BITS = WORD_BITS + TABLE_BITS;
  private static final double LOG_BASE = 1.0001;

  private final List<String> words;
  private final Level unigrams;
  private final Level bigrams;
  private final Level trigrams;

  /** The n-grams of one order, and one more entry that ends the last one's children. */
  private static final class Level {
    final int[] oldestWord;
    final float[] probability;
    final float[] backoff;
    final int[] firstChild;

    Level(int count) {
      oldestWord = new int[count + 1];
      probability = new float[count + 1];
      backoff = new float[count + 1];
      firstChild = new int[count + 1];
    }

    int size() {
      return oldestWord.length;
    }

    int child(int parent, Level children, int word) {
      if (parent == NONE || word == NONE) {
        return NONE;
      }
      int found =
          Arrays.binarySearch(
              children.oldestWord, firstChild[parent], firstChild[parent + 1], word);
      return Math.max(found, NONE);
    }
  }

  static SphinxModel load() {
    byte[] bytes = Inputs.pinnedBytes(RESOURCE, SHA_256);
    return new SphinxModel(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
  }

  private SphinxModel(ByteBuffer file) {
    file.position(COUNTS_AT);
    unigrams = new Level(file.getInt());
    bigrams = new Level(file.getInt());
    trigrams = new Level(file.getInt());
    file.position(HEADER_BYTES);
    float[] bigramProbabilities = readTable(file);
    float[] bigramBackoffs = readTable(file);
    float[] trigramProbabilities = readTable(file);

    for (int i = 0; i < unigrams.size(); i++) {
      unigrams.probability[i] = readLogarithm(file);
      unigrams.backoff[i] = readLogarithm(file);
      unigrams.firstChild[i] = file.getInt();
    }
    BitReader bits = new BitReader(file, (long) bigrams.size() * BIGRAM_BITS);
    for (int i = 0; i < bigrams.size(); i++) {
      bigrams.oldestWord[i] = bits.read(WORD_BITS);
      bigrams.backoff[i] = bigramBackoffs[bits.read(TABLE_BITS)];
      bigrams.probability[i] = bigramProbabilities[bits.read(TABLE_BITS)];
      bigrams.firstChild[i] = bits.read(POINTER_BITS);
    }
    bits = new BitReader(file, (long) trigrams.size() * TRIGRAM_BITS);
    for (int i = 0; i < trigrams.size(); i++) {
      trigrams.oldestWord[i] = bits.read(WORD_BITS);
      trigrams.probability[i] = trigramProbabilities[bits.read(TABLE_BITS)];
    }
    byte[] text = new byte[file.getInt()];
    file.get(text);
    words = List.of(new String(text, 0, text.length - 1, UTF_8).split("\0", -1));
  }

  private static float[] readTable(ByteBuffer file) {
    float[] table = new float[1 << TABLE_BITS];
    for (int i = 0; i < table.length; i++) {
      table[i] = readLogarithm(file);
    }
    return table;
  }

  /** StrictMath, so that every machine builds the same bytes. */
  private static float readLogarithm(ByteBuffer file) {
    return (float) StrictMath.pow(LOG_BASE, file.getFloat());
  }

  /** The words, by id. */
  List<String> words() {
    return words;
  }

  /** p(word | older newer), backing off as needed. The history may be cut short with NONE. */
  double probability(int older, int newer, int word) {
    int bigram = bigram(newer, word);
    int trigram = bigrams.child(bigram, trigrams, older);
    if (trigram != NONE) {
      return trigrams.probability[trigram];
    }
    double shorter =
        bigram != NONE
            ? bigrams.probability[bigram]
            : backoff(NONE, newer) * unigrams.probability[word];
    return older == NONE ? shorter : backoff(older, newer) * shorter;
  }

  /** The back-off weight of a history, which is 1 if the model lacks it. */
  double backoff(int older, int newer) {
    if (older == NONE) {
      return newer == NONE ? 1 : unigrams.backoff[newer];
    }
    int bigram = bigram(older, newer);
    return bigram == NONE ? 1 : bigrams.backoff[bigram];
  }

  /** The number of a bigram, below {@link #bigramLimit}, or NONE. */
  int bigram(int first, int second) {
    return unigrams.child(second, bigrams, first);
  }

  int bigramLimit() {
    return bigrams.size();
  }

  boolean hasTrigram(int first, int second, int third) {
    return bigrams.child(bigram(second, third), trigrams, first) != NONE;
  }

  /** The words that make a bigram with this one after them. */
  int[] wordsBefore(int word) {
    return Arrays.copyOfRange(
        bigrams.oldestWord, unigrams.firstChild[word], unigrams.firstChild[word + 1]);
  }

  /** The words that make a trigram with these two after them. */
  int[] wordsBefore(int first, int second) {
    int bigram = bigram(first, second);
    return bigram == NONE
        ? new int[0]
        : Arrays.copyOfRange(
            trigrams.oldestWord, bigrams.firstChild[bigram], bigrams.firstChild[bigram + 1]);
  }

  /** Reads a packed section, and moves the file's position past it and its padding. */
  private static final class BitReader {
    private final ByteBuffer file;
    private long bit;

    BitReader(ByteBuffer file, long sectionBits) {
      this.file = file;
      bit = (long) file.position() * Byte.SIZE;
      file.position(file.position() + (int) ((sectionBits + 7) / Byte.SIZE) + Long.BYTES);
    }

    int read(int width) {
      long value = file.getLong((int) (bit / Byte.SIZE)) >>> (bit % Byte.SIZE);
      bit += width;
      return (int) (value & ((1L << width) - 1));
    }
  }
}
