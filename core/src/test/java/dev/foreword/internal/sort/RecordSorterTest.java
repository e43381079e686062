package dev.foreword.internal.sort;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RecordSorterTest {
  @Test
  void sortsARangeAsAStableSortDoes_byAnyField() {
    Random random = new Random(3);
    for (int round = 0; round < 400; round++) {
      int stride = 1 + random.nextInt(3);
      int field = random.nextInt(2 * stride);
      int keyBits = 1 + random.nextInt(28);
      int terms = 1 << keyBits;
      long[][] records = new long[2 + random.nextInt(1 << random.nextInt(13))][stride];
      for (long[] record : records) {
        Arrays.setAll(record, pair -> (long) random.nextInt(terms) << 32 | random.nextInt(terms));
      }
      long[] flat = flatten(records);
      new RecordSorter(stride, keyBits).sort(flat, 1, records.length - 1, field);
      Arrays.sort(
          records,
          1,
          records.length - 1,
          Comparator.comparingInt(record -> (int) (record[field / 2] >>> (field % 2 * 32))));
      assertThat(flat).isEqualTo(flatten(records));
    }
  }

  private static long[] flatten(long[][] records) {
    return Arrays.stream(records).flatMapToLong(Arrays::stream).toArray();
  }
}
