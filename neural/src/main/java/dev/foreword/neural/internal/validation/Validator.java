package dev.foreword.neural.internal.validation;

import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.neural.Supervisor;
import dev.foreword.neural.internal.data.TrainingData;
import dev.foreword.neural.internal.training.Hyperparameters;
import dev.foreword.neural.internal.training.TimeBudget;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Judges a net on the held-out lines, with n-grams that have not seen them, and knows how much time
 * to keep for that and for what follows.
 *
 * @param unaware the n-grams that the net joins, pruned if they must make room for it
 * @param rival how the n-grams do with no net, and all the room
 * @param ngramSeconds how long the n-grams' share of the last steps will take
 */
public record Validator(
    List<String> lines,
    ModelFile unaware,
    ValidationResult rival,
    double ngramSeconds,
    int threads) {

  /**
   * Null if there is no time for it, or the supervisor wants to stop.
   *
   * @param smaller trains the n-grams that leave room for the net, if the others do not
   * @param usualSeconds how long the n-grams of all the text took
   */
  public static @Nullable Validator prepare(
      TrainingData pages,
      Trainer ngrams,
      @Nullable Trainer smaller,
      Path folder,
      double usualSeconds,
      TimeBudget clock,
      Supervisor supervisor)
      throws IOException {
    // Each trial model, and then the pruned one, takes about as long as the n-grams did.
    if (supervisor.wantsStop() || clock.secondsLeft() < usualSeconds * (smaller == null ? 1 : 3)) {
      return null;
    }
    ModelFile unaware = model(ngrams, pages, folder);
    if (supervisor.wantsStop()) {
      return null;
    }
    int threads = ngrams.means().threads();
    double before = clock.seconds();
    ValidationResult rival = ValidationResult.on(unaware, null, pages.heldOut(), threads);
    double seconds = 2 * (clock.seconds() - before);
    if (smaller != null && !supervisor.wantsStop()) {
      before = clock.seconds();
      unaware = model(smaller, pages, folder);
      seconds += 1.2 * Math.max(usualSeconds, clock.seconds() - before);
    }
    return new Validator(pages.heldOut(), unaware, rival, seconds, threads);
  }

  /** The n-grams of the text without its held-out lines. A mapping outlives its channel. */
  private static ModelFile model(Trainer trainer, TrainingData pages, Path folder)
      throws IOException {
    try (FileChannel file = ScratchFile.open(folder)) {
      trainer.write(pages.corpus(), file, folder);
      return ModelFile.map("being tried", file);
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  /** With a generous guess at how long the net takes to answer at every word of the lines. */
  public double secondsToFinish(Hyperparameters plan) {
    double words = lines.stream().mapToInt(String::length).sum() / 5.0;
    double perWord = 200e-6 + 300e-12 * plan.shape().stepWeights();
    return ngramSeconds + words * perWord / Math.min(2, threads);
  }

  public ValidationResult judge(Net net) {
    return ValidationResult.on(unaware, net, lines, threads);
  }
}
