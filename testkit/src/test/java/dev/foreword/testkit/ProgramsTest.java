package dev.foreword.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class ProgramsTest {
  @Test
  void missingBrowserSkipsAndSaysWhy() {
    assertThatThrownBy(() -> Programs.find(Map.of()))
        .isInstanceOf(TestAbortedException.class)
        .hasMessageContaining("Chromium");
  }

  @Test
  void missingBrowserFailsInCi() {
    assertThatThrownBy(() -> Programs.find(Map.of("CI", "true")))
        .isInstanceOf(AssertionFailedError.class);
  }
}
