package dev.foreword.internal.io;

import java.io.IOException;

/** Java's heap has no room for the dictionary of a compressed file. */
public final class UnpackingMemoryException extends IOException {
  private static final long serialVersionUID = 1;

  private final long bytes;

  public UnpackingMemoryException(long bytes, OutOfMemoryError cause) {
    super(
        "unpacking it takes "
            + Math.round((double) bytes / 1e6)
            + " MB of memory, more than is free; allow that much more, or unpack it first",
        cause);
    this.bytes = bytes;
  }

  /** What unpacking takes. */
  public long bytes() {
    return bytes;
  }
}
