package dev.foreword.neural.internal.training;

import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.neural.Supervisor;
import dev.foreword.neural.internal.data.TrainingData;
import dev.foreword.neural.internal.validation.ValidationResult;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Validates a net on the held-out lines, with n-grams that were trained without them, and estimates
 * the time to reserve for validation and the final write.
 *
 * @param ngramModel the n-grams that the net joins, pruned if they must make room for it
 * @param baseline the result of the n-grams alone, with the whole size limit
 * @param ngramSeconds how long the n-grams' share of the last steps will take
 */
record Validator(
    List<String> lines,
    ModelFile ngramModel,
    ValidationResult baseline,
    double ngramSeconds,
    int threads) {

  /**
   * Null if there is no time for it, or the supervisor wants to stop.
   *
   * @param smaller trains the n-grams that leave room for the net, if the others do not
   * @param fullNgramSeconds how long the n-grams of all the text took
   */
  static @Nullable Validator prepare(
      TrainingData data,
      Trainer ngrams,
      @Nullable Trainer smaller,
      Path folder,
      double fullNgramSeconds,
      TimeBudget budget,
      Supervisor supervisor)
      throws IOException {
    // Each validation model, and then the pruned one, takes about as long as the n-grams did.
    if (supervisor.wantsStop()
        || budget.secondsLeft() < fullNgramSeconds * (smaller == null ? 1 : 3)) {
      return null;
    }
    ModelFile ngramModel = model(ngrams, data, folder);
    if (supervisor.wantsStop()) {
      return null;
    }
    int threads = TrainerAccess.pipeline(ngrams).threads();
    double before = budget.seconds();
    ValidationResult baseline = ValidationResult.on(ngramModel, null, data.heldOut(), threads);
    double seconds = 2 * (budget.seconds() - before);
    if (smaller != null && !supervisor.wantsStop()) {
      before = budget.seconds();
      ngramModel = model(smaller, data, folder);
      seconds += 1.2 * Math.max(fullNgramSeconds, budget.seconds() - before);
    }
    return new Validator(data.heldOut(), ngramModel, baseline, seconds, threads);
  }

  /** The n-grams of the text without its held-out lines. A mapping outlives its channel. */
  private static ModelFile model(Trainer trainer, TrainingData data, Path folder)
      throws IOException {
    try (FileChannel file = ScratchFile.open(folder)) {
      TrainerAccess.pipeline(trainer).write(data.corpus(), file, folder);
      return ModelFile.map("being validated", file);
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  /** With a generous guess at how long the net takes to answer at every word of the lines. */
  double secondsToFinish(Hyperparameters hyperparameters) {
    double words = lines.stream().mapToInt(String::length).sum() / 5.0;
    double perWord = 200e-6 + 300e-12 * hyperparameters.shape().stepWeights();
    return ngramSeconds + words * perWord / Math.min(2, threads);
  }

  ValidationResult validate(Net net) {
    return ValidationResult.on(ngramModel, net, lines, threads);
  }
}
