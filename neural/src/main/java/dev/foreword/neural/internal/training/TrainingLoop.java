package dev.foreword.neural.internal.training;

import dev.foreword.Progress;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Language;
import dev.foreword.neural.Checkpoint;
import dev.foreword.neural.Supervisor;
import dev.foreword.neural.internal.data.PassageShuffler;
import dev.foreword.neural.internal.data.TrainingData;
import dev.foreword.neural.internal.network.Batch;
import dev.foreword.neural.internal.network.ForwardBackwardPass;
import dev.foreword.neural.internal.network.NegativeSample;
import dev.foreword.neural.internal.network.Parameters;
import dev.foreword.neural.internal.validation.HeldOutLoss;
import dev.foreword.neural.internal.validation.ValidationResult;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Trains a net for a time budget, and keeps the weights that did best on held-out lines. */
final class TrainingLoop {
  private static final int SAMPLED_WORDS = 1024;
  private static final int CHECKPOINTS = 20;
  private static final int WARM_UP_STEPS = 30;

  /** The learning rate decays linearly to zero over this last share of the training. */
  private static final double DECAY_SHARE = 0.8;

  /** More epochs only overfit, so a short text ends the training early. */
  private static final int MAX_EPOCHS = 12;

  private final NetVocabulary vocabulary;
  private final float[] logPriors;
  private final Parameters parameters;
  private final PassageShuffler shuffler;
  private final HeldOutLoss heldOutLoss;
  private final List<GradientWorker> workers = new ArrayList<>();
  private long steps;
  private @Nullable Net best;
  private double bestLoss = Double.POSITIVE_INFINITY;

  TrainingLoop(
      Hyperparameters hyperparameters,
      NetVocabulary vocabulary,
      float[] logPriors,
      TextSettings text,
      TrainingData data,
      SplittableRandom random) {
    this.vocabulary = vocabulary;
    this.logPriors = logPriors;
    Language language = Language.of(text.language());
    parameters = new Parameters(hyperparameters.shape(), vocabulary.rows(), random);
    shuffler = new PassageShuffler(data, random.split());
    for (int thread = 0; thread < hyperparameters.threads(); thread++) {
      Batch batch = new Batch(hyperparameters.streams(), Hyperparameters.BPTT_STEPS);
      workers.add(
          new GradientWorker(
              batch,
              new ForwardBackwardPass(
                  parameters, batch, new NegativeSample(logPriors, SAMPLED_WORDS))
              .new Backpropagation(),
              new SymbolSink(vocabulary, language, text.tokens()),
              random.split()));
    }
    heldOutLoss =
        new HeldOutLoss(
            parameters,
            logPriors,
            new SymbolSink(vocabulary, language, text.tokens()),
            ValidationResult.forFitting(data.heldOut()),
            Hyperparameters.BPTT_STEPS);
  }

  /**
   * Runs until only {@code reserve} seconds are left.
   *
   * @return null if it took no step, or the held-out lines have no word
   */
  @Nullable Net run(TimeBudget budget, double reserve, Supervisor supervisor, Progress progress) {
    double seconds = budget.secondsLeft() - reserve;
    int checkpoints = 0;
    double done = seconds <= 0 || supervisor.wantsStop() ? 1 : 0;
    while (done < 1) {
      step((float) Math.min(Math.min(1, (steps + 1.0) / WARM_UP_STEPS), (1 - done) / DECAY_SHARE));
      double byTime = 1 - (budget.secondsLeft() - reserve) / seconds;
      done = supervisor.wantsStop() ? 1 : Math.max(byTime, shuffler.epochs() / MAX_EPOCHS);
      progress.update("Training the neural part", (long) (1000 * done), 1000);
      if (done * CHECKPOINTS >= checkpoints + 1) {
        checkpoints = (int) (done * CHECKPOINTS);
        supervisor.checked(checkpoint(budget));
      }
    }
    return best;
  }

  boolean hasBegun() {
    return steps > 0;
  }

  private void step(float learningRate) {
    float dropout = shuffler.dropout();
    inParallel(
        workers.stream()
            .<Runnable>map(each -> () -> each.computeGradients(shuffler, dropout))
            .toList());
    inParallel(parameters.optimizerTasks(learningRate, workers.size()));
    steps++;
  }

  private void inParallel(List<Runnable> jobs) {
    Workers.forEach(workers.size(), jobs.size(), () -> jobs, (all, job) -> all.get(job).run());
  }

  private Checkpoint checkpoint(TimeBudget budget) {
    long tokens = steps * workers.size() * workers.get(0).batch().size();
    double loss = heldOutLoss.measure();
    if (loss < bestLoss) {
      bestLoss = loss;
      best = parameters.quantize(vocabulary, logPriors);
    }
    return new Checkpoint(budget.elapsed(), tokens, shuffler.epochs(), loss);
  }
}
