package dev.foreword.english.convert;

import static dev.foreword.english.convert.SphinxModel.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SphinxModelTest {
  @Test
  void readsTheKnownValues() {
    SphinxModel model = SphinxModel.load();
    int one = model.words().indexOf("one");
    int of = model.words().indexOf("of");
    int the = model.words().indexOf("the");

    assertThat(model.words()).hasSize(72_547);
    assertLog10(model.probability(NONE, NONE, the), -1.3895);
    assertLog10(model.backoff(NONE, the), -0.5416);
    assertLog10(model.probability(NONE, one, of), -0.8322);
    assertLog10(model.backoff(one, of), -1.3968);
    assertLog10(model.probability(one, of, the), -0.3058);
  }

  @Test
  void anInputWithAnotherChecksumIsRefused() {
    assertThatThrownBy(() -> Inputs.pinnedBytes("spellings.txt", "0".repeat(64)))
        .hasMessageContaining("spellings.txt has SHA-256");
  }

  private static void assertLog10(double actual, double expected) {
    assertThat(Math.log10(actual)).isCloseTo(expected, within(0.0001));
  }
}
