package dev.foreword.internal.write;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Probabilities and back-off weights, partitioned into shards by their context's last word. Each
 * thread writes its own pages for each shard.
 *
 * <p>A record is a run of ints: its follower and its context's length; its value; and its context,
 * newest word first.
 */
final class BackoffRecords implements AutoCloseable {
  /** The ints before a record's context. */
  static final int HEAD = 2;

  private static final int LENGTH_BITS = 3;
  private static final int SHARDS = 512;

  private static final int MAX_SHARD_INTS = Integer.MAX_VALUE - 8;

  private final Workspace workspace;
  private final short[] shardOf;
  private final int[] firstWords;
  private final Pages[] shards;
  private final long[] shardInts;
  private final List<Writer> writers = new ArrayList<>();

  /** The shards are cut so that each gets about the same share of the unigrams' probability. */
  BackoffRecords(float[] unigrams, Workspace workspace) {
    this.workspace = workspace;
    shardOf = new short[unigrams.length];
    double floor = 0.1 / unigrams.length;
    double total = 0;
    for (float probability : unigrams) {
      total += probability + floor;
    }
    IntStream.Builder starts = IntStream.builder();
    double filled = total;
    int count = 0;
    for (int word = 0; word < unigrams.length; word++) {
      if (filled + unigrams[word] >= total / SHARDS) {
        starts.add(word);
        count++;
        filled = 0;
      }
      filled += unigrams[word] + floor;
      shardOf[word] = (short) (count - 1);
    }
    firstWords = starts.add(unigrams.length).build().toArray();
    shardInts = new long[count];
    shards = new Pages[count];
    Arrays.setAll(shards, shard -> new Pages(workspace));
  }

  static int contextLength(int[] records, int at) {
    return records[at] & ((1 << LENGTH_BITS) - 1);
  }

  /** Where the record after this one starts. */
  static int next(int[] records, int at) {
    return at + HEAD + contextLength(records, at);
  }

  static int follower(int[] records, int at) {
    return records[at] >>> LENGTH_BITS;
  }

  static float value(int[] records, int at) {
    return Float.intBitsToFloat(records[at + 1]);
  }

  int shards() {
    return shards.length;
  }

  /** The shard after the last starts at the size of the vocabulary. */
  int firstWord(int shard) {
    return firstWords[shard];
  }

  synchronized Writer newWriter() {
    Writer writer = new Writer();
    writers.add(writer);
    return writer;
  }

  /** Takes records from one thread. */
  final class Writer {
    /** Each holds a page, so it is made on first use. */
    private final @Nullable PageWriter[] pages = new PageWriter[shards()];

    private final long[] ints = new long[shards()];

    /** The context is the first {@code length} ids, oldest first. */
    void add(int[] ids, int length, int follower, float value) {
      int shard = shardOf[ids[length - 1]];
      PageWriter out = pages[shard];
      if (out == null) {
        out = new PageWriter(workspace);
        pages[shard] = out;
      }
      out.write(follower << LENGTH_BITS | length);
      out.write(Integer.toUnsignedLong(Float.floatToRawIntBits(value)));
      for (int i = length - 1; i >= 0; i--) {
        out.write(ids[i]);
      }
      ints[shard] += HEAD + length;
    }
  }

  /** Joins the writers' pages. Call it after all writing and before any loading. */
  synchronized void finish() {
    for (Writer writer : writers) {
      for (int shard = 0; shard < shards.length; shard++) {
        PageWriter out = writer.pages[shard];
        if (out != null) {
          shards[shard].transferFrom(out.finish());
          shardInts[shard] += writer.ints[shard];
          writer.pages[shard] = null;
        }
      }
    }
  }

  /** The number of ints that the shard's records take. */
  int length(int shard) {
    if (shardInts[shard] > MAX_SHARD_INTS) {
      throw new UncheckedIOException(
          new IOException("over 300 million n-grams share one word; prune the model first"));
    }
    return (int) shardInts[shard];
  }

  /** Returns the shard's records, in {@code buffer} if they fit. */
  int[] load(int shard, int[] buffer) {
    int length = length(shard);
    int[] records =
        length <= buffer.length
            ? buffer
            : new int[(int) Math.min(length + length / 4L, MAX_SHARD_INTS)];
    PageReader in = new PageReader(shards[shard]);
    for (int at = 0; at < length; at++) {
      records[at] = in.readInt();
    }
    return records;
  }

  @Override
  public void close() {
    workspace.close();
  }
}
