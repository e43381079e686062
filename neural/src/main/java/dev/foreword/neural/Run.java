package dev.foreword.neural;

import dev.foreword.ForewordException;
import dev.foreword.evaluate.Estimate;
import dev.foreword.io.OutputFile;
import dev.foreword.io.ScratchFile;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.format.Addendum;
import dev.foreword.model.format.ModelFile;
import dev.foreword.net.Lexicon;
import dev.foreword.net.Net;
import dev.foreword.neural.NeuralTraining.Outcome;
import dev.foreword.text.Corpus;
import dev.foreword.train.Recipe;
import dev.foreword.train.Trainer;
import dev.foreword.tune.LineSample;
import dev.foreword.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The stages of one training, in their order. */
final class Run {
  private static final int FEWEST_WORDS = 1000;

  /** Of a size limit, the net may take this share, or all that the n-grams leave. */
  private static final double SHARE_OF_SIZE = 0.4;

  private final Trainer ngrams;
  private final Recipe recipe;
  private final Trainer.Means means;
  private final Path folder;
  private final Duration time;
  private final Supervisor supervisor;
  private final OutputFile output;
  private final SplittableRandom random = new SplittableRandom(1);

  Run(Trainer ngrams, Duration time, Supervisor supervisor, OutputFile output, Path usualFolder) {
    this.ngrams = ngrams;
    this.recipe = ngrams.recipe();
    this.means = ngrams.means();
    this.folder = Objects.requireNonNullElse(means.budget().folder(), usualFolder);
    this.time = time;
    this.supervisor = supervisor;
    this.output = output;
  }

  /** Commits the output, unless the n-grams themselves fail. */
  NeuralTraining run(Corpus corpus) {
    int threads = Plan.threadsWithin(means.budget().bytes(), means.threads());
    try (FileChannel text = ScratchFile.open(folder);
        FileChannel pruned = ScratchFile.open(folder)) {
      Spool spool = new Spool(corpus, text, folder, means.progress());
      Clock ngramClock = new Clock(time);
      ModelInfo plain = ngrams.write(spool.whole(), output.channel(), folder);
      if (supervisor.delaysShutdown()) {
        output.outlastShutdown();
      }
      supervisor.started();
      NeuralTraining training;
      try {
        training = addNet(plain, ngramClock.seconds(), spool, pruned, threads);
      } catch (IOException e) {
        throw fallBack(plain, ScratchFile.failure(folder, e).getMessage(), e);
      } catch (ForewordException | UncheckedIOException e) {
        throw fallBack(plain, e.getMessage(), e);
      } catch (OutOfMemoryError e) {
        throw fallBack(plain, "the memory ran out; give a larger --memory.", e);
      }
      if (pruned.size() > 0) {
        replaceOutput(pruned);
      }
      output.commit();
      return training;
    } catch (IOException e) {
      throw ScratchFile.failure(folder, e);
    }
  }

  /** Keeps the n-grams, which may have taken long. */
  private ForewordException fallBack(ModelInfo plain, @Nullable String why, Throwable cause)
      throws IOException {
    Workers.stopIfInterrupted();
    output.channel().truncate(plain.bytes());
    output.commit();
    return new ForewordException(
        "Wrote the model without a neural part, which failed: " + why, cause);
  }

  private void replaceOutput(FileChannel model) {
    try {
      output.channel().truncate(0).position(0);
      for (long at = 0; at < model.size(); ) {
        at += model.transferTo(at, model.size() - at, output.channel());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Adds the net to the output or, if the n-grams must make room for it, writes both to {@code
   * pruned}.
   */
  private NeuralTraining addNet(
      ModelInfo plain, double ngramSeconds, Spool spool, FileChannel pruned, int threads)
      throws IOException {
    Clock clock = new Clock(time);
    Pages pages = new Pages(spool, (int) scaled(100, 6_000, 50_000));
    if (pages.heldOut().size() < 2 * LineSample.MIN_HELD_OUT || pages.words() < FEWEST_WORDS) {
      return leftOut(plain, Outcome.TOO_LITTLE_TEXT);
    }
    long limit = recipe.maxBytes() - Addendum.OVERHEAD;
    long room = Math.max((long) (SHARE_OF_SIZE * limit), limit - plain.bytes());
    Plan plan = Plan.of(time, threads, pages.words(), room).orElse(null);
    if (plan == null) {
      return leftOut(plain, Outcome.NO_ROOM);
    }
    long counted = scaled(20_000, 200_000, 20_000_000);
    Census census = new Census(pages, counted, recipe.text(), threads, random);
    Lexicon lexicon = census.lexicon(plan, recipe.minCount());
    long left = limit - Net.bytes(plan.shape(), lexicon);
    Trainer smaller = plain.bytes() > left ? ngrams.maxSize(left) : null;

    // Each trial model, and then the pruned one, takes about as long as the n-grams did.
    double modelSeconds = ngramSeconds * (smaller == null ? 1 : 3);
    if (supervisor.wantsStop() || clock.secondsLeft() < modelSeconds) {
      return untrained(plain);
    }
    ModelFile unaware = trialModel(ngrams, pages);
    if (supervisor.wantsStop()) {
      return untrained(plain);
    }
    double before = clock.seconds();
    Verdict rival = Verdict.on(unaware, null, pages.heldOut(), means.threads());
    double reserve = 2 * (clock.seconds() - before) + secondsToAsk(plan, pages.heldOut());
    if (smaller != null && !supervisor.wantsStop()) {
      before = clock.seconds();
      unaware = trialModel(smaller, pages);
      reserve += 1.2 * Math.max(ngramSeconds, clock.seconds() - before);
    }

    Descent descent =
        new Descent(plan, lexicon, census.logPriors(lexicon), recipe.text(), pages, random);
    Net net = descent.run(clock, reserve, supervisor, means.progress());
    if (net == null) {
      return descent.hasBegun() ? leftOut(plain, Outcome.TOO_LITTLE_TEXT) : untrained(plain);
    }

    means.progress().update("Fitting the ranker", 0, -1);
    Verdict verdict = Verdict.on(unaware, net, pages.heldOut(), means.threads());
    Estimate gain = verdict.gainOver(rival);
    if (!(gain.low() > 0)) {
      return new NeuralTraining(plain, Outcome.NO_GAIN, Optional.of(gain));
    }
    if (smaller != null) {
      smaller.write(spool.whole(), pruned, folder);
    }
    ModelInfo model = verdict.addendum().addTo(smaller == null ? output.channel() : pruned);
    return new NeuralTraining(model, Outcome.KEPT, Optional.of(gain));
  }

  /** So many for each second of the time, within bounds. */
  private long scaled(long perSecond, long least, long most) {
    return Math.max(least, Math.min(most, perSecond * time.toSeconds()));
  }

  /** The n-grams of the text without its held-out lines. A mapping outlives its channel. */
  private ModelFile trialModel(Trainer trainer, Pages pages) throws IOException {
    try (FileChannel file = ScratchFile.open(folder)) {
      trainer.write(pages.corpus(), file, folder);
      return ModelFile.map("being tried", file);
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  /** A generous guess at how long the net takes to answer at every word of the lines. */
  private double secondsToAsk(Plan plan, List<String> lines) {
    double words = lines.stream().mapToInt(String::length).sum() / 5.0;
    double perWord = 200e-6 + 300e-12 * plan.shape().stepWeights();
    return words * perWord / Math.min(2, means.threads());
  }

  private NeuralTraining untrained(ModelInfo plain) {
    return leftOut(plain, supervisor.wantsStop() ? Outcome.STOPPED : Outcome.NO_TIME);
  }

  private static NeuralTraining leftOut(ModelInfo plain, Outcome why) {
    return new NeuralTraining(plain, why, Optional.empty());
  }
}
