package dev.foreword.internal.write;

import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.io.ScratchFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Probabilities and back-off weights, dealt into shards by their context's last word. Each thread
 * fills one page for each shard, and full pages go to a scratch file that has no name.
 *
 * <p>A record is a run of ints: its follower and its context's length; its value; and its context,
 * newest word first.
 */
final class BackoffRecords implements AutoCloseable {
  /** The ints before a record's context. */
  static final int HEAD = 2;

  private static final int LENGTH_BITS = 3;
  private static final int SHARDS = 512;
  private static final int PAGE_INTS = 1 << 12;
  private static final int MAX_SHARD_INTS = Integer.MAX_VALUE - 8;

  private record Page(long position, int ints) {}

  private final Path folder;
  private final short[] shardOf;
  private final int[] firstWords;
  private final List<List<Page>> stored = new ArrayList<>();
  private final List<Writer> writers = new ArrayList<>();
  private @Nullable FileChannel scratch;
  private long scratchBytes;

  /** The shards are cut so that each gets about the same share of the unigrams' probability. */
  BackoffRecords(float[] unigrams, Path folder) {
    this.folder = folder;
    shardOf = new short[unigrams.length];
    double floor = 0.1 / unigrams.length;
    double total = 0;
    for (float probability : unigrams) {
      total += probability + floor;
    }
    IntStream.Builder starts = IntStream.builder();
    double filled = total;
    for (int word = 0; word < unigrams.length; word++) {
      if (filled + unigrams[word] >= total / SHARDS) {
        starts.add(word);
        stored.add(new ArrayList<>());
        filled = 0;
      }
      filled += unigrams[word] + floor;
      shardOf[word] = (short) (stored.size() - 1);
    }
    firstWords = starts.add(unigrams.length).build().toArray();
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
    return stored.size();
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
    private final int[][] pages = new int[shards()][0];
    private final int[] used = new int[shards()];
    private final ByteBuffer transfer = newTransfer();

    /** The context is the first {@code length} ids, oldest first. */
    void add(int[] ids, int length, int follower, float value) {
      int shard = shardOf[ids[length - 1]];
      if (used[shard] + HEAD + length > pages[shard].length) {
        makeRoom(shard);
      }
      int[] page = pages[shard];
      int at = used[shard];
      page[at++] = follower << LENGTH_BITS | length;
      page[at++] = Float.floatToRawIntBits(value);
      for (int i = length - 1; i >= 0; i--) {
        page[at++] = ids[i];
      }
      used[shard] = at;
    }

    private void makeRoom(int shard) {
      if (pages[shard].length < PAGE_INTS) {
        pages[shard] = Arrays.copyOf(pages[shard], used[shard] == 0 ? PAGE_INTS / 16 : PAGE_INTS);
        return;
      }
      transfer
          .clear()
          .limit(used[shard] * Integer.BYTES)
          .asIntBuffer()
          .put(pages[shard], 0, used[shard]);
      BodyWriter.Output.of(scratch()).write(transfer, reserve(shard, used[shard]));
      used[shard] = 0;
    }
  }

  /** Loads whole shards for one thread, once all writing is over. */
  final class Reader {
    private final ByteBuffer transfer = newTransfer();
    private int[] records = {};

    /** Valid until the next load. */
    int[] records() {
      return records;
    }

    /** Returns the number of ints that the shard's records take. */
    int load(int shard) {
      long ints = 0;
      for (Page page : stored.get(shard)) {
        ints += page.ints();
      }
      for (Writer writer : writers) {
        ints += writer.used[shard];
      }
      if (ints > MAX_SHARD_INTS) {
        throw new UncheckedIOException(
            new IOException("over 300 million n-grams share one word; prune the model first"));
      }
      if (records.length < ints) {
        records = new int[(int) Math.min(ints + ints / 4, MAX_SHARD_INTS)];
      }
      int end = 0;
      for (Page page : stored.get(shard)) {
        read(page).asIntBuffer().get(records, end, page.ints());
        end += page.ints();
      }
      for (Writer writer : writers) {
        System.arraycopy(writer.pages[shard], 0, records, end, writer.used[shard]);
        end += writer.used[shard];
      }
      return end;
    }

    private ByteBuffer read(Page page) {
      transfer.clear().limit(page.ints() * Integer.BYTES);
      try {
        FileBytes.read(scratch(), transfer, page.position());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return transfer.flip();
    }
  }

  private static ByteBuffer newTransfer() {
    return ByteBuffer.allocateDirect(PAGE_INTS * Integer.BYTES).order(ByteOrder.nativeOrder());
  }

  private synchronized long reserve(int shard, int ints) {
    long position = scratchBytes;
    stored.get(shard).add(new Page(position, ints));
    scratchBytes += (long) ints * Integer.BYTES;
    return position;
  }

  /** The system frees the file however the process ends. */
  private synchronized FileChannel scratch() {
    try {
      if (scratch == null) {
        scratch = ScratchFile.open(folder);
      }
      return scratch;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() {
    try {
      if (scratch != null) {
        scratch.close();
      }
    } catch (IOException ignored) {
      // Nothing in the file is wanted any more.
    }
  }
}
