package dev.foreword.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitFieldsTest {
  private static final int WIDTH = 9;
  private static final int STRIDE = 25;
  private static final int START = 3;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 7, 8, 9, 100, 512})
  void searchesAgreeWithThoseOfAnArray(int count) {
    Random random = new Random(count);
    int[] sorted = random.ints(0, 1 << WIDTH).distinct().limit(count).sorted().toArray();
    ByteBuffer bytes = packed(sorted, random);
    int[] values = IntStream.range(0, 1 << WIDTH).toArray();
    int[] indexes = new int[values.length];
    BitFields.searchEach(bytes, START, count, STRIDE, WIDTH, values, values.length, indexes);
    for (int value : values) {
      int expected = Arrays.binarySearch(sorted, value);
      assertThat(BitFields.search(bytes, START, count, STRIDE, WIDTH, value)).isEqualTo(expected);
      assertThat(indexes[value]).isEqualTo(Math.max(-1, expected));
    }
  }

  /** With noise between the fields. */
  private static ByteBuffer packed(int[] fields, Random random) {
    byte[] noise = new byte[fields.length * STRIDE / Byte.SIZE + 2 * Long.BYTES];
    random.nextBytes(noise);
    BitSet bits = BitSet.valueOf(noise);
    for (int bit = 0; bit < fields.length * WIDTH; bit++) {
      bits.set(
          START + bit / WIDTH * STRIDE + bit % WIDTH,
          ((fields[bit / WIDTH] >> (bit % WIDTH)) & 1) == 1);
    }
    return ByteBuffer.wrap(Arrays.copyOf(bits.toByteArray(), noise.length))
        .order(ByteOrder.LITTLE_ENDIAN);
  }
}
