package dev.foreword.app.option;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DefaultBudgetTest {
  @Test
  void aSmallContainerLeavesRoomForTheJvm() {
    assertThat(MemoryOptions.defaultBudget(256_000_000)).isEqualTo(128_000_000);
    assertThat(MemoryOptions.defaultBudget(128_000_000)).isEqualTo(32_000_000);
    assertThat(MemoryOptions.defaultBudget(512_000_000)).isEqualTo(Long.MAX_VALUE);
  }
}
