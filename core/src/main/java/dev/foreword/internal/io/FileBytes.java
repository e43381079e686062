package dev.foreword.internal.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Moves all that remains of a buffer to or from a place in a file, which one call to a channel need
 * not do. The channel's own position is not used, so any number of threads may call at once.
 */
public final class FileBytes {
  /** A channel copies a heap buffer outside the heap, and keeps room for the largest request. */
  private static final int HEAP_STEP = 1 << 18;

  private FileBytes() {}

  /** Throws {@link EOFException} if the file ends before the buffer is full. */
  public static void read(FileChannel file, ByteBuffer bytes, long position) throws IOException {
    for (long at = position; bytes.hasRemaining(); ) {
      int read = file.read(step(bytes), at);
      if (read < 0) {
        throw new EOFException("a file there was cut short");
      }
      bytes.position(bytes.position() + read);
      at += read;
    }
  }

  public static void write(FileChannel file, ByteBuffer bytes, long position) throws IOException {
    for (long at = position; bytes.hasRemaining(); ) {
      int written = file.write(step(bytes), at);
      bytes.position(bytes.position() + written);
      at += written;
    }
  }

  private static ByteBuffer step(ByteBuffer bytes) {
    int length = bytes.isDirect() ? bytes.remaining() : Math.min(HEAP_STEP, bytes.remaining());
    return bytes.slice(bytes.position(), length);
  }
}
