package dev.foreword.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.predict.ForgottenWords;
import dev.foreword.predict.Profile;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class UndoHistoryTest {
  @Test
  void onlyTheLatestStepsAreKept() {
    Profile profile = Profile.inMemory();
    profile.learn("w0x w1x");
    UndoHistory history = new UndoHistory(Limits.UNDO_TIME);
    List<String> keys =
        IntStream.rangeClosed(0, Limits.UNDO_STEPS)
            .mapToObj(i -> history.add(profile.forgetWithUndo(List.of("w" + i + "x"))))
            .toList();

    assertThatThrownBy(() -> history.undo(keys.get(0))).hasMessageContaining("cannot be undone");
    assertThat(history.undo(keys.get(1))).isOne();
  }

  @Test
  @Timeout(60)
  void anExpiredStepIsLetGoAndCannotBeUndone() {
    Profile profile = Profile.inMemory();
    profile.learn("We met Zorblat.");
    UndoHistory history = new UndoHistory(Duration.ZERO);
    List<ForgottenWords> steps =
        new ArrayList<>(List.of(profile.forgetWithUndo(List.of("Zorblat"))));
    WeakReference<ForgottenWords> held = new WeakReference<>(steps.get(0));
    String key = history.add(steps.remove(0));

    while (!held.refersTo(null) && !Thread.interrupted()) {
      System.gc();
    }

    assertThatThrownBy(() -> history.undo(key)).hasMessageContaining("cannot be undone");
    assertThat(profile.info().words()).isEqualTo(2);
  }
}
