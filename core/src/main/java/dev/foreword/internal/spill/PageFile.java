package dev.foreword.internal.spill;

import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.io.ScratchFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scratch file of equal slots, for any number of threads. A freed slot is used again. */
final class PageFile {
  private final Path folder;
  private final int slotBytes;
  private final Function<IOException, RuntimeException> failure;
  private @Nullable FileChannel channel;
  private int slots;
  private int[] free = {};
  private int freeCount;

  PageFile(Path folder, int slotBytes, Function<IOException, RuntimeException> failure) {
    this.folder = folder;
    this.slotBytes = slotBytes;
    this.failure = failure;
  }

  /** Creates the file on first use. */
  synchronized FileChannel open() {
    try {
      channel = channel == null ? ScratchFile.open(folder) : channel;
      return channel;
    } catch (IOException e) {
      throw failure.apply(e);
    }
  }

  /** Writes the page to a free slot, and returns that slot. */
  int write(byte[] page, int length) {
    int slot = takeSlot();
    try {
      FileBytes.write(open(), ByteBuffer.wrap(page, 0, length), (long) slot * slotBytes);
    } catch (IOException e) {
      throw failure.apply(e);
    }
    return slot;
  }

  void read(int slot, byte[] page, int length) {
    try {
      FileBytes.read(open(), ByteBuffer.wrap(page, 0, length), (long) slot * slotBytes);
    } catch (IOException e) {
      throw failure.apply(e);
    }
  }

  private synchronized int takeSlot() {
    return freeCount > 0 ? free[--freeCount] : slots++;
  }

  synchronized void free(int slot) {
    if (freeCount == free.length) {
      free = Arrays.copyOf(free, 2 * freeCount + 16);
    }
    free[freeCount++] = slot;
  }

  synchronized long bytes() {
    return (long) slots * slotBytes;
  }

  synchronized void close() {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException ignored) {
      // The file is being discarded.
    }
  }
}
