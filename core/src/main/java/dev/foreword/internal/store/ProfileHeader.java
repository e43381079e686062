package dev.foreword.internal.store;

import dev.foreword.internal.io.FileKind;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The start of a profile, which says how much of the file counts. It fits in one sector of a disk,
 * so writing it is the single step that commits a record.
 *
 * <pre>
 * file   = header record*
 * header = magic:8 version:4 length:8 chain:4 crc:4
 * record = size:4 bytes
 * </pre>
 *
 * @param length where the last record ends
 * @param chain the CRC-32C of the chain before the last record, and of that record
 */
record ProfileHeader(long length, int chain) {
  static final int VERSION = 1;
  static final int BYTES = 28;
  static final ProfileHeader NO_RECORDS = new ProfileHeader(BYTES, 0);

  private static final int VERSION_AT = 8;
  private static final int LENGTH_AT = 12;
  private static final int CHAIN_AT = 20;
  private static final int CRC_AT = 24;

  /** The header in these bytes, or null if they fail their checksum. */
  static @Nullable ProfileHeader of(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    return bytes.length == BYTES && in.getInt(CRC_AT) == checksum(bytes)
        ? new ProfileHeader(in.getLong(LENGTH_AT), in.getInt(CHAIN_AT))
        : null;
  }

  static int versionOf(byte[] bytes) {
    return ByteBuffer.wrap(bytes).getInt(VERSION_AT);
  }

  /** Quicker at start-up than a record's {@code equals}, which is linked at run time. */
  boolean sameAs(ProfileHeader other) {
    return length == other.length && chain == other.chain;
  }

  /** The header once this record follows. */
  ProfileHeader after(ByteBuffer record) {
    CRC32C crc = new CRC32C();
    crc.update(
        ByteBuffer.allocate(2 * Integer.BYTES).putInt(chain).putInt(record.remaining()).flip());
    crc.update(record.duplicate());
    return new ProfileHeader(length + Integer.BYTES + record.remaining(), (int) crc.getValue());
  }

  byte[] bytes() {
    ByteBuffer out = ByteBuffer.allocate(BYTES);
    out.put(FileKind.PROFILE.magic()).putInt(VERSION).putLong(length).putInt(chain);
    return out.putInt(checksum(out.array())).array();
  }

  private static int checksum(byte[] header) {
    CRC32C crc = new CRC32C();
    crc.update(header, 0, CRC_AT);
    return (int) crc.getValue();
  }
}
