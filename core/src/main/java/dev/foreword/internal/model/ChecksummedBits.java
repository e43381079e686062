package dev.foreword.internal.model;

import dev.foreword.model.DamagedModelException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A model's body. Each block's checksum is verified on first access.
 *
 * <p>Threads share the record of verified blocks without a lock. A stale value costs no more than a
 * second check.
 */
public final class ChecksummedBits {
  private static final int BLOCK_BITS = 14;
  public static final int BLOCK_BYTES = 1 << BLOCK_BITS;

  /**
   * A buffer holds under 2 GB, so the body is mapped in segments. They overlap, so that any range
   * of up to 1.5 GB lies in one.
   */
  private static final int SEGMENT_BITS = 29;

  private static final int SEGMENT_BYTES = 1 << SEGMENT_BITS;

  /** Gives a part of a model's bytes. */
  interface Source {
    ByteBuffer slice(long offset, int length) throws IOException;
  }

  private final String name;
  private final long length;
  private final ByteBuffer[] segments;
  private final ByteBuffer checksums;

  /** For each block, the exclusive end of a run of verified blocks that starts there, or 0. */
  private final int[] verifiedUntil;

  ChecksummedBits(String name, Source source, long start, long length) throws IOException {
    this.name = name;
    this.length = length;
    segments = new ByteBuffer[(int) ((length - 1) >>> SEGMENT_BITS) + 1];
    for (int i = 0; i < segments.length; i++) {
      long offset = (long) i << SEGMENT_BITS;
      int size = (int) Math.min(length - offset, Integer.MAX_VALUE);
      segments[i] = source.slice(start + offset, size).order(ByteOrder.LITTLE_ENDIAN);
    }
    verifiedUntil = new int[(int) blocks(length)];
    checksums =
        source
            .slice(start + length, verifiedUntil.length * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
  }

  static long blocks(long length) {
    return (length + BLOCK_BYTES - 1) >>> BLOCK_BITS;
  }

  /** The field of at most {@link BitFields#MAX_WIDTH} bits that starts at {@code bit}. */
  long read(long bit, int width) {
    return BitFields.read(checked(bit, bit + width), inSegment(bit), width);
  }

  int readInt(long bit, int width) {
    return (int) read(bit, width);
  }

  /** A few whole bytes. */
  byte[] bytes(long offset, int count) {
    ByteBuffer segment = checked(offset * Byte.SIZE, (offset + count) * Byte.SIZE);
    byte[] bytes = new byte[count];
    for (int i = 0; i < count; i++) {
      bytes[i] = segment.get(((int) offset & (SEGMENT_BYTES - 1)) + i);
    }
    return bytes;
  }

  /** Verifies a range of bits, and returns the segment that holds it from {@link #inSegment} on. */
  ByteBuffer checked(long from, long to) {
    long first = from >>> 3;
    long last = to >>> 3;
    if (first > last
        || last > length - Long.BYTES
        || last - first > Integer.MAX_VALUE - SEGMENT_BYTES - Long.BYTES) {
      throw malformed();
    }
    if (verifiedUntil[(int) (first >>> BLOCK_BITS)] <= (int) (last >>> BLOCK_BITS)) {
      verifyRange((int) (first >>> BLOCK_BITS), (int) (last >>> BLOCK_BITS) + 1);
    }
    return segments[(int) (first >>> SEGMENT_BITS)];
  }

  static long inSegment(long bit) {
    return bit & ((long) SEGMENT_BYTES * Byte.SIZE - 1);
  }

  /** The body and then its checksums, unchecked. */
  List<ByteBuffer> storedBytes() {
    List<ByteBuffer> parts = new ArrayList<>();
    for (ByteBuffer segment : segments) {
      parts.add(segment.slice(0, Math.min(segment.limit(), SEGMENT_BYTES)));
    }
    parts.add(checksums.duplicate());
    return parts;
  }

  void checkAll() {
    for (int block = 0; block < verifiedUntil.length; block++) {
      check(block);
    }
  }

  /** For content that no writer produces, in a file whose checksums hold. */
  DamagedModelException malformed() {
    return new DamagedModelException(name, "is damaged: its parts do not fit together");
  }

  private void verifyRange(int first, int end) {
    for (int block = first; block < end; block++) {
      if (verifiedUntil[block] == 0) {
        check(block);
      }
    }
    for (int block = first; block < end; block++) {
      verifiedUntil[block] = Math.max(end, verifiedUntil[block]);
    }
  }

  private void check(int block) {
    long at = (long) block << BLOCK_BITS;
    ByteBuffer segment = segments[(int) (at >>> SEGMENT_BITS)];
    int from = (int) at & (SEGMENT_BYTES - 1);
    int end = from + (int) Math.min(BLOCK_BYTES, length - at);
    CRC32C checksum = new CRC32C();
    // Copied first: if the file has shrunk, a copy throws where the checksum routine would crash.
    for (byte[] piece = new byte[BLOCK_BYTES / 4]; from < end; from += piece.length) {
      int size = Math.min(piece.length, end - from);
      segment.get(from, piece, 0, size);
      checksum.update(piece, 0, size);
    }
    if ((int) checksum.getValue() != checksums.getInt(block * Integer.BYTES)) {
      throw new DamagedModelException(
          name, "is damaged: a checksum fails near byte " + (Header.BYTES + at));
    }
  }
}
