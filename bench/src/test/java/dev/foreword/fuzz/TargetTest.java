package dev.foreword.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TargetTest {
  private static final int ROUNDS = 1000;

  @ParameterizedTest
  @EnumSource
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aChangedInputIsTakenOrRefused(Target.Parser parser, @TempDir Path folder)
      throws IOException {
    Target target = new Target(parser, folder);
    List<byte[]> seeds = target.seeds();
    assertThat(seeds).allMatch(target::accepts);
    Random random = new Random(1);

    int taken = 0;
    for (int round = 0; round < ROUNDS; round++) {
      taken += target.accepts(changed(seeds.get(round % seeds.size()), random)) ? 1 : 0;
    }

    // Otherwise a checksum would be stopping them all.
    assertThat(taken).isGreaterThan(ROUNDS / 20);
  }

  /** Among these are an empty key, an empty spelling, and a best word past the vocabulary. */
  @Test
  void aModelWithAnyByteOfItsBodyClearedOrFilledIsTakenOrRefused(@TempDir Path folder)
      throws IOException {
    Target target = new Target(Target.Parser.MODEL, folder);
    List<byte[]> seeds = target.seeds();
    byte[] withNet = seeds.get(seeds.size() - 1);

    int refused = 0;
    for (int at = 1024; at < 1024 + 1100; at++) {
      for (int value : new int[] {0, -1}) {
        byte[] forged = withNet.clone();
        forged[at] = (byte) value;
        refused += target.accepts(forged) ? 0 : 1;
      }
    }

    assertThat(refused).isBetween(1, 2000);
  }

  private static byte[] changed(byte[] seed, Random random) {
    byte[] bytes = seed.clone();
    for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
      int at = random.nextInt(bytes.length);
      bytes[at] =
          switch (random.nextInt(3)) {
            case 0 -> (byte) (bytes[at] ^ (1 << random.nextInt(8)));
            case 1 -> seed[random.nextInt(seed.length)];
            default -> (byte) random.nextInt();
          };
    }
    return random.nextInt(20) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
  }
}
