package dev.foreword.internal.lstm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class VectorsTest {
  @Test
  void tanhIsCloseAndNeverPassesOne() {
    float[] values = range(-40, 40);
    float[] results = values.clone();
    Vectors.tanh(results);
    for (int i = 0; i < values.length; i++) {
      assertThat((double) results[i])
          .isCloseTo(Math.tanh(values[i]), within(1e-4))
          .isBetween(-1.0, 1.0);
    }
  }

  @Test
  void expIsCloseWhereScoresLie() {
    float[] values = range(-16, 16);
    float[] results = values.clone();
    Vectors.exp(results);
    for (int i = 0; i < values.length; i++) {
      assertThat((double) results[i]).isCloseTo(Math.exp(values[i]), withinPercentage(0.1));
    }
  }

  @Test
  void expOfWhatIsNoWordIsNearlyZero() {
    float[] values = {Float.NEGATIVE_INFINITY};
    Vectors.exp(values);
    assertThat(values[0]).isBetween(0f, 1e-12f);
  }

  private static float[] range(int from, int to) {
    float[] values = new float[100 * (to - from) + 1];
    for (int i = 0; i < values.length; i++) {
      values[i] = from + i / 100f;
    }
    return values;
  }
}
