package dev.foreword.neural.internal.training;

import dev.foreword.evaluate.Estimate;
import dev.foreword.internal.holdout.LineSample;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.internal.write.ExtensionWriter;
import dev.foreword.model.ModelInfo;
import dev.foreword.neural.NeuralTraining;
import dev.foreword.neural.NeuralTraining.Outcome;
import dev.foreword.neural.Supervisor;
import dev.foreword.neural.internal.data.CorpusCopy;
import dev.foreword.neural.internal.data.NetVocabularyBuilder;
import dev.foreword.neural.internal.data.TrainingData;
import dev.foreword.neural.internal.validation.ValidationResult;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Trains and validates one net within the time budget, and stores it if it beats the n-grams alone.
 */
final class NetTraining {
  private static final int MIN_WORDS = 1000;

  /** Of a size limit, the net may take this share, or all that the n-grams leave. */
  private static final double SHARE_OF_SIZE = 0.4;

  /** The n-grams of all the text, as they were written, and how long that took. */
  record NgramModel(ModelInfo info, FileChannel file, double seconds) {}

  private final Trainer ngrams;
  private final NgramModel plain;
  private final CorpusCopy copy;
  private final Path folder;
  private final Duration time;
  private final Supervisor supervisor;
  private final TimeBudget budget;
  private final SplittableRandom random = new SplittableRandom(1);

  /** Starts the clock. */
  NetTraining(
      Trainer ngrams,
      NgramModel plain,
      CorpusCopy copy,
      Path folder,
      Duration time,
      Supervisor supervisor) {
    this.ngrams = ngrams;
    this.plain = plain;
    this.copy = copy;
    this.folder = folder;
    this.time = time;
    this.supervisor = supervisor;
    this.budget = new TimeBudget(time);
  }

  /**
   * Adds the net to the plain file or, if the n-grams must make room for it, writes both to {@code
   * pruned}.
   */
  NeuralTraining run(FileChannel pruned, int threads) throws IOException {
    TextSettings text = TrainerAccess.settings(ngrams).text();
    TrainingData data = new TrainingData(copy, text, (int) scaled(100, 6_000, 50_000), threads);
    if (data.heldOut().size() < 2 * LineSample.MIN_HELD_OUT || data.words() < MIN_WORDS) {
      return leftOut(Outcome.TOO_LITTLE_TEXT);
    }
    long limit = TrainerAccess.settings(ngrams).maxBytes() - ExtensionWriter.OVERHEAD;
    long room = Math.max((long) (SHARE_OF_SIZE * limit), limit - plain.info().bytes());
    Hyperparameters hyperparameters =
        Hyperparameters.of(time, threads, data.words(), room).orElse(null);
    if (hyperparameters == null) {
      return leftOut(Outcome.NO_ROOM);
    }
    NetVocabularyBuilder vocabularyBuilder =
        new NetVocabularyBuilder(data, scaled(20_000, 200_000, 20_000_000), text, threads, random);
    NetVocabulary vocabulary =
        vocabularyBuilder.build(
            hyperparameters.shape(),
            hyperparameters.bytes(),
            TrainerAccess.settings(ngrams).minCount());
    long left = limit - Net.bytes(hyperparameters.shape(), vocabulary);
    Trainer smaller = plain.info().bytes() > left ? ngrams.maxSize(left) : null;

    Validator validator =
        Validator.prepare(data, ngrams, smaller, folder, plain.seconds(), budget, supervisor);
    if (validator == null) {
      return untrained();
    }
    TrainingLoop loop =
        new TrainingLoop(
            hyperparameters,
            vocabulary,
            vocabularyBuilder.logPriors(vocabulary),
            text,
            data,
            random);
    Net net =
        loop.run(
            budget,
            validator.secondsToFinish(hyperparameters),
            supervisor,
            TrainerAccess.pipeline(ngrams).progress());
    if (net == null) {
      return loop.hasBegun() ? leftOut(Outcome.TOO_LITTLE_TEXT) : untrained();
    }
    TrainerAccess.pipeline(ngrams).progress().update("Fitting the ranker", 0, -1);
    ValidationResult validation = validator.validate(net);
    Estimate gain = validation.gainOver(validator.baseline());
    if (!(gain.low() > 0)) {
      return new NeuralTraining(plain.info(), Outcome.NO_GAIN, Optional.of(gain), 0);
    }
    if (smaller != null) {
      TrainerAccess.pipeline(smaller).write(copy.whole(), pruned, folder);
    }
    ModelInfo model =
        new ExtensionWriter(validation.sections())
            .appendTo(smaller == null ? plain.file() : pruned);
    return new NeuralTraining(
        model, Outcome.KEPT, Optional.of(gain), plain.info().ngrams() - model.ngrams());
  }

  /** A quantity proportional to the time budget, within bounds. */
  private long scaled(long perSecond, long least, long most) {
    return Math.max(least, Math.min(most, perSecond * time.toSeconds()));
  }

  private NeuralTraining untrained() {
    return leftOut(supervisor.wantsStop() ? Outcome.STOPPED : Outcome.NO_TIME);
  }

  private NeuralTraining leftOut(Outcome why) {
    return new NeuralTraining(plain.info(), why, Optional.empty(), 0);
  }
}
