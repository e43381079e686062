package dev.foreword.neural;

import dev.foreword.ForewordException;
import dev.foreword.io.OutputFile;
import dev.foreword.io.ScratchFile;
import dev.foreword.model.ModelInfo;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import dev.foreword.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the n-grams, attempts a net, and leaves the best that came of it in the output. */
final class Run {
  private final Trainer ngrams;
  private final Trainer.Means means;
  private final Path folder;
  private final Duration time;
  private final Supervisor supervisor;
  private final OutputFile output;

  Run(Trainer ngrams, Duration time, Supervisor supervisor, OutputFile output, Path usualFolder) {
    this.ngrams = ngrams;
    this.means = ngrams.means();
    this.folder = Objects.requireNonNullElse(means.budget().folder(), usualFolder);
    this.time = time;
    this.supervisor = supervisor;
    this.output = output;
  }

  /** If only the net fails, it commits the output before it throws. */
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
        var written = new Attempt.Plain(plain, output.channel(), ngramClock.seconds());
        training =
            new Attempt(ngrams, written, spool, folder, time, supervisor).run(pruned, threads);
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
}
