package dev.foreword.neural.internal.training;

import dev.foreword.Progress;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Language;
import dev.foreword.neural.Checkpoint;
import dev.foreword.neural.Supervisor;
import dev.foreword.neural.internal.data.PageShuffler;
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

/** Trains a net against the clock, and keeps the weights that did best on held-out lines. */
final class TrainingLoop {
  private static final int SAMPLED_WORDS = 1024;
  private static final int CHECKPOINTS = 20;
  private static final int WARM_UP_STEPS = 30;

  /** The rate falls to zero over this last share of the training. */
  private static final double COOLING = 0.8;

  /** More teach nothing but the text itself, so a short text ends the training early. */
  private static final int MOST_PASSES = 12;

  private final NetVocabulary lexicon;
  private final float[] logPriors;
  private final Parameters parameters;
  private final PageShuffler reading;
  private final HeldOutLoss heldOutLoss;
  private final List<GradientWorker> learners = new ArrayList<>();
  private long steps;
  private @Nullable Net best;
  private double leastLoss = Double.POSITIVE_INFINITY;

  TrainingLoop(
      Hyperparameters plan,
      NetVocabulary lexicon,
      float[] logPriors,
      TextSettings text,
      TrainingData pages,
      SplittableRandom random) {
    this.lexicon = lexicon;
    this.logPriors = logPriors;
    Language language = Language.of(text.language());
    parameters = new Parameters(plan.shape(), lexicon.rows(), random);
    reading = new PageShuffler(pages, random.split());
    for (int thread = 0; thread < plan.threads(); thread++) {
      Batch batch = new Batch(plan.streams(), Hyperparameters.STEPS);
      learners.add(
          new GradientWorker(
              batch,
              new ForwardBackwardPass(
                  parameters, batch, new NegativeSample(logPriors, SAMPLED_WORDS))
              .new Back(),
              new SymbolSink(lexicon, language, text.tokens()),
              random.split()));
    }
    heldOutLoss =
        new HeldOutLoss(
            parameters,
            logPriors,
            new SymbolSink(lexicon, language, text.tokens()),
            ValidationResult.forFitting(pages.heldOut()));
  }

  /**
   * Runs until only {@code reserve} seconds are left.
   *
   * @return nothing if it took no step, or the held-out lines have no word
   */
  @Nullable Net run(TimeBudget clock, double reserve, Supervisor supervisor, Progress progress) {
    double seconds = clock.secondsLeft() - reserve;
    int checks = 0;
    double done = seconds <= 0 || supervisor.wantsStop() ? 1 : 0;
    while (done < 1) {
      step((float) Math.min(Math.min(1, (steps + 1.0) / WARM_UP_STEPS), (1 - done) / COOLING));
      double byTime = 1 - (clock.secondsLeft() - reserve) / seconds;
      done = supervisor.wantsStop() ? 1 : Math.max(byTime, reading.passes() / MOST_PASSES);
      progress.update("Training the neural part", (long) (1000 * done), 1000);
      if (done * CHECKPOINTS >= checks + 1) {
        checks = (int) (done * CHECKPOINTS);
        supervisor.checked(check(clock));
      }
    }
    return best;
  }

  boolean hasBegun() {
    return steps > 0;
  }

  private void step(float rate) {
    float dropout = reading.dropout();
    inParallel(
        learners.stream().<Runnable>map(each -> () -> each.learn(reading, dropout)).toList());
    inParallel(parameters.step(rate, learners.size()));
    steps++;
  }

  private void inParallel(List<Runnable> jobs) {
    Workers.forEach(learners.size(), jobs.size(), () -> jobs, (all, job) -> all.get(job).run());
  }

  private Checkpoint check(TimeBudget clock) {
    long tokens = steps * learners.size() * learners.get(0).batch().size();
    double loss = heldOutLoss.measure();
    if (loss < leastLoss) {
      leastLoss = loss;
      best = parameters.rounded(lexicon, logPriors);
    }
    return new Checkpoint(clock.elapsed(), tokens, reading.passes(), loss);
  }
}
