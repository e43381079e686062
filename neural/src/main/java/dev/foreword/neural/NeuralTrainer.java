package dev.foreword.neural;

import dev.foreword.ForewordException;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.neural.internal.training.TrainingJob;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * Learns a model that has a neural part beside its n-grams. A neural trainer is immutable.
 *
 * <pre>{@code
 * NeuralTrainer.of(Trainer.create(), Duration.ofMinutes(20)).train(corpus, Path.of("en.fwm"));
 * }</pre>
 *
 * <p>The n-grams are those of all the text. The neural part is trained for a set time, so no two
 * runs give the same bytes.
 */
public final class NeuralTrainer {
  public static final Duration SHORTEST = Duration.ofSeconds(1);
  public static final Duration LONGEST = Duration.ofDays(30);

  private final Trainer ngrams;
  private final Duration time;
  private final Supervisor supervisor;

  private NeuralTrainer(Trainer ngrams, Duration time, Supervisor supervisor) {
    this.ngrams = ngrams;
    this.time = time;
    this.supervisor = supervisor;
  }

  /**
   * Takes the n-gram trainer's settings: its size limit holds for the whole model.
   *
   * @param time how much longer than the n-grams alone the training may take
   * @throws ForewordException if that is under a second or over 30 days, or the smoothing is mle
   */
  public static NeuralTrainer of(Trainer ngrams, Duration time) {
    if (time.compareTo(SHORTEST) < 0 || time.compareTo(LONGEST) > 0) {
      throw new ForewordException(
          "The time for a neural part must be from 1 second to 30 days, not " + time + ".");
    }
    if (!SmoothingRules.of(TrainerAccess.settings(ngrams).smoothing()).allowsReranking()) {
      throw new ForewordException(
          "An mle model is the plain baseline and takes no neural part; choose another smoothing.");
    }
    return new NeuralTrainer(ngrams, time, Supervisor.NONE);
  }

  public NeuralTrainer supervisor(Supervisor supervisor) {
    return new NeuralTrainer(ngrams, time, supervisor);
  }

  /**
   * Reads the corpus once, and writes the model as {@link Trainer#train} does. The neural part is
   * left out unless it is shown to help on held-out lines.
   *
   * @throws ForewordException as the trainer does. If only the neural part fails, as on a full disk
   *     or where OpenBLAS has no build, the n-grams are written first, and the message says so.
   */
  public NeuralTraining train(Corpus corpus, Path model) {
    Corpus input = CorpusAccess.forJob(corpus, model);
    Supplier<ReadAccess> access = () -> CorpusAccess.readAccess(input);
    Path folder = MemoryBudget.folderOf(model);
    return OutputFile.use(
        model,
        FileKind.MODEL,
        access,
        plain -> {
          try (OutputFile pruned = OutputFile.create(model, FileKind.MODEL, access)) {
            return new TrainingJob(ngrams, time, supervisor, plain, pruned, folder).run(input);
          }
        });
  }
}
