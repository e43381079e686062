package dev.foreword.fuzz;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * Makes a changed file's checksums hold again, by the layouts in the docs. Otherwise nearly every
 * change would stop at a checksum, and the parser behind it would never be tried.
 */
final class Checksums {
  private static final int MODEL_VERSION_AT = 8;
  private static final int MODEL_PREAMBLE = 12;
  private static final int MODEL_HEADER = 1024;
  private static final int MODEL_BLOCK = 1 << 14;
  private static final int SECTION_FRAME = 9;
  private static final int PROFILE_HEADER = 28;

  private Checksums() {}

  /** Only for a model whose body is one block, which is all that a fuzzer makes. */
  static byte[] ofModel(byte[] changed) {
    ByteBuffer file = ByteBuffer.wrap(changed.clone()).order(ByteOrder.LITTLE_ENDIAN);
    if (changed.length < MODEL_HEADER) {
      return changed;
    }
    putChecksum(file, 0, MODEL_PREAMBLE);
    putChecksum(file, 0, MODEL_HEADER - Integer.BYTES);
    int at = MODEL_PREAMBLE + Integer.BYTES;
    for (int string = 0; string < 3; string++) {
      at += 1 + Byte.toUnsignedInt(changed[at]);
    }
    long body = file.getLong(at + 6 * Integer.BYTES + 1 + 4 * Long.BYTES);
    if (body >= 0 && body <= Math.min(MODEL_BLOCK, changed.length - MODEL_HEADER - Integer.BYTES)) {
      int sections = putChecksum(file, MODEL_HEADER, MODEL_HEADER + (int) body);
      if (file.getInt(MODEL_VERSION_AT) > 1) {
        putSectionChecksums(file, sections);
      } else if (changed.length - sections >= Integer.BYTES) {
        putChecksum(file, sections, changed.length - Integer.BYTES);
      }
    }
    return file.array();
  }

  private static void putSectionChecksums(ByteBuffer file, int from) {
    for (int at = from; file.limit() - at >= SECTION_FRAME; ) {
      int length = file.getInt(at + SECTION_FRAME - Integer.BYTES);
      if (length < 0 || length > file.limit() - at - SECTION_FRAME - Integer.BYTES) {
        return;
      }
      at = putChecksum(file, at, at + SECTION_FRAME + length);
    }
  }

  static byte[] ofProfile(byte[] changed) {
    ByteBuffer file = ByteBuffer.wrap(changed.clone());
    if (changed.length < PROFILE_HEADER) {
      return changed;
    }
    int chain = 0;
    int at = PROFILE_HEADER;
    while (changed.length - at >= Integer.BYTES) {
      int size = file.getInt(at);
      if (size < 0 || size > changed.length - at - Integer.BYTES) {
        break;
      }
      CRC32C crc = new CRC32C();
      crc.update(ByteBuffer.allocate(Integer.BYTES).putInt(chain).flip());
      crc.update(changed, at, Integer.BYTES + size);
      chain = (int) crc.getValue();
      at += Integer.BYTES + size;
    }
    putChecksum(file.putLong(12, at).putInt(20, chain), 0, PROFILE_HEADER - Integer.BYTES);
    return file.array();
  }

  /** Puts the checksum of a range after it, and returns where that ends. */
  private static int putChecksum(ByteBuffer file, int from, int to) {
    CRC32C crc = new CRC32C();
    crc.update(file.slice(from, to - from));
    file.putInt(to, (int) crc.getValue());
    return to + Integer.BYTES;
  }
}
