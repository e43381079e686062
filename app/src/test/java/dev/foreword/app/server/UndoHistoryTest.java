package dev.foreword.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.predict.Profile;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class UndoHistoryTest {
  @Test
  void onlyTheLatestStepsAreKept() {
    Profile profile = Profile.inMemory();
    profile.learn("w0x w1x");
    UndoHistory history = new UndoHistory(Limits.UNDO_TIME);
    for (int i = 0; i <= Limits.UNDO_STEPS; i++) {
      history.add(profile.forgetWithUndo(List.of("w" + i + "x")));
    }

    assertThat(history.undo("w0x")).isEmpty();
    assertThat(history.undo("w1x")).hasValue(1);
  }

  @Test
  @Timeout(60)
  void anExpiredStepCannotBeUndone() throws InterruptedException {
    Profile profile = Profile.inMemory();
    profile.learn("We met Zorblat.");
    UndoHistory history = new UndoHistory(Duration.ofMillis(1));
    history.add(profile.forgetWithUndo(List.of("Zorblat")));

    while (!history.words().isEmpty()) {
      Thread.sleep(5);
    }

    assertThat(history.undo("Zorblat")).isEmpty();
    assertThat(profile.info().words()).isEqualTo(2);
  }
}
