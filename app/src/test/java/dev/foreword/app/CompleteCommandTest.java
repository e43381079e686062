package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CompleteCommandTest {
  @Test
  void printsWholeWordsBestFirst() {
    assertThat(foreword("complete", "see", "you", "tomo").result()).startsWith("tomorrow\t");
    assertThat(foreword("complete", "--block", "tomorrow", "see you tomo").result())
        .doesNotContain("tomorrow");
  }

  @Test
  void afterASpaceItEqualsPredict() {
    assertThat(foreword("complete", "one of ").result())
        .isEqualTo(foreword("predict", "one of").result());
  }

  @Test
  void answersEveryLineEvenWithNothingToOffer() {
    assertThat(piping("I dont\r\nhi @bo\nI THNIK\none of \n", "complete", "-k", 1).result())
        .isEqualTo("don't\n\nTHINK\nthe\n");
  }
}
