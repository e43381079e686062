package dev.foreword.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.predict.Profile;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
}
