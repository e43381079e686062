package dev.foreword.internal.model;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.foreword.internal.io.FileBytes;
import dev.foreword.model.DamagedModelException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChecksummedBitsTest {
  private static final int BLOCK = ChecksummedBits.BLOCK_BYTES;

  /** A sparse file, with sound blocks only around the edge: one before it, and two after. */
  @ParameterizedTest
  @ValueSource(longs = {1L << 29, 1L << 30, 1L << 31, 1L << 32})
  void fieldsAreReadAcrossTheLimitsOfAnInt(long edge, @TempDir Path folder) throws IOException {
    byte[] content = new byte[3 * BLOCK];
    new Random(edge).nextBytes(content);
    long start = edge - BLOCK;
    long length = start + content.length;
    try (var file = FileChannel.open(folder.resolve("body"), CREATE_NEW, SPARSE, READ, WRITE)) {
      FileBytes.write(file, ByteBuffer.wrap(content), start);
      FileBytes.write(file, checksums(content), length + start / BLOCK * Integer.BYTES);
      ChecksummedBits bits =
          new ChecksummedBits(
              "body", (at, size) -> file.map(FileChannel.MapMode.READ_ONLY, at, size), 0, length);
      BitSet expected = BitSet.valueOf(content);
      for (int bit = BLOCK * 8 - 100; bit < BLOCK * 8 + 100; bit++) {
        for (int width : new int[] {1, 20, BitFields.MAX_WIDTH}) {
          BitSet field = BitSet.valueOf(new long[] {bits.read(start * 8 + bit, width)});
          assertThat(field).isEqualTo(expected.get(bit, bit + width));
        }
      }
      assertThatExceptionOfType(DamagedModelException.class)
          .isThrownBy(() -> bits.read(start * 8 - 1, 1))
          .withMessageContaining("checksum");
      assertThatExceptionOfType(DamagedModelException.class)
          .isThrownBy(() -> bits.read(length * 8, 1));
    }
  }

  private static ByteBuffer checksums(byte[] content) {
    ByteBuffer table =
        ByteBuffer.allocate(content.length / BLOCK * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < content.length; at += BLOCK) {
      CRC32C checksum = new CRC32C();
      checksum.update(content, at, BLOCK);
      table.putInt((int) checksum.getValue());
    }
    return table.flip();
  }
}
