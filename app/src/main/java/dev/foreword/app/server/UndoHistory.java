package dev.foreword.app.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.foreword.predict.ForgottenWords;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/** The latest forgotten words, held in memory for a while so that forgetting can be undone. */
final class UndoHistory {
  private record Step(ForgottenWords forgotten, long number) {}

  private final Duration lifetime;

  /** Newest first. */
  private final Deque<Step> steps = new ArrayDeque<>();

  private long added;

  UndoHistory(Duration lifetime) {
    this.lifetime = lifetime;
  }

  /** The newest step is kept however many uses it has. */
  synchronized void add(ForgottenWords forgotten) {
    long uses = forgotten.uses() + steps.stream().mapToLong(step -> step.forgotten.uses()).sum();
    while (!steps.isEmpty() && (steps.size() >= Limits.UNDO_STEPS || uses > Limits.UNDO_USES)) {
      uses -= steps.removeLast().forgotten.uses();
    }
    // The timer holds only the number, so a step that is dropped early leaves memory at once.
    long number = added++;
    steps.addFirst(new Step(forgotten, number));
    CompletableFuture.delayedExecutor(lifetime.toMillis(), MILLISECONDS, Runnable::run)
        .execute(() -> expire(number));
  }

  /** The words that can be restored, newest first. */
  synchronized List<String> words() {
    return steps.stream().flatMap(step -> step.forgotten.words().stream()).toList();
  }

  /**
   * Undoes each step that forgot the word. If the profile cannot be written, the step stays.
   *
   * @return the number of uses put back, or nothing if there was no such step
   */
  synchronized OptionalInt undo(String word) {
    OptionalInt uses = OptionalInt.empty();
    for (Step step : List.copyOf(steps)) {
      if (step.forgotten.words().stream().anyMatch(word::equalsIgnoreCase)) {
        uses = OptionalInt.of(uses.orElse(0) + step.forgotten.undo());
        steps.remove(step);
      }
    }
    return uses;
  }

  private synchronized void expire(long number) {
    steps.removeIf(step -> step.number == number);
  }
}
