package dev.foreword.neural.internal.training;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.internal.train.TrainingPipeline;
import dev.foreword.model.ModelInfo;
import dev.foreword.neural.NeuralTraining;
import dev.foreword.neural.Supervisor;
import dev.foreword.neural.internal.blas.Matrix;
import dev.foreword.neural.internal.data.CorpusCopy;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the n-gram model, trains a net, and commits the model with the net if that helps. */
public final class TrainingJob {
  private final Trainer ngrams;
  private final TrainingPipeline pipeline;
  private final Path folder;
  private final Duration time;
  private final Supervisor supervisor;
  private final OutputFile output;
  private final OutputFile pruned;

  /**
   * @param output takes the n-grams, and the net if it fits beside them
   * @param pruned takes both if it does not, so that {@code output} is whole until then
   */
  public TrainingJob(
      Trainer ngrams,
      Duration time,
      Supervisor supervisor,
      OutputFile output,
      OutputFile pruned,
      Path usualFolder) {
    this.ngrams = ngrams;
    this.pipeline = TrainerAccess.pipeline(ngrams);
    this.folder = Objects.requireNonNullElse(pipeline.budget().folder(), usualFolder);
    this.time = time;
    this.supervisor = supervisor;
    this.output = output;
    this.pruned = pruned;
  }

  /** Commits one of the outputs. If only the net fails, it does so before it throws. */
  public NeuralTraining run(Corpus corpus) {
    int threads = Hyperparameters.threadsWithin(pipeline.budget().bytes(), pipeline.threads());
    try (FileChannel text = ScratchFile.open(folder);
        Chunker chunker = new Chunker(corpus, pipeline.progress())) {
      CorpusCopy copy = new CorpusCopy(chunker, text, folder);
      TimeBudget ngramTimer = new TimeBudget(time);
      ModelInfo plain;
      try {
        copy.fill();
        ngramTimer = new TimeBudget(time);
        plain = pipeline.write(copy.whole(), output.channel(), folder);
      } catch (IOException | ForewordException | UncheckedIOException e) {
        if (!(e instanceof IOException) && !isFullDisk(e)) {
          throw e;
        }
        throw commitNgramsOnly(writeWithoutCopy(corpus, copy), reason(e), e);
      }
      if (supervisor.delaysShutdown()) {
        output.outlastShutdown();
        pruned.outlastShutdown();
      }
      supervisor.started();
      return trainNet(
          new NetTraining.NgramModel(plain, output.channel(), ngramTimer.seconds()), copy, threads);
    } catch (IOException e) {
      throw ScratchFile.failure(folder, e);
    }
  }

  private NeuralTraining trainNet(NetTraining.NgramModel plain, CorpusCopy copy, int threads)
      throws IOException {
    NeuralTraining training;
    OutputFile best;
    try {
      // Not before the n-grams, since unpacking it may take the room on disk that they need.
      Matrix.loadOpenBlas();
      training =
          new NetTraining(ngrams, plain, copy, folder, time, supervisor)
              .run(pruned.channel(), threads);
      best = pruned.channel().size() > 0 ? pruned : output;
      // Some file systems report a full disk only now.
      best.channel().force(true);
    } catch (IOException | ForewordException | UncheckedIOException | OutOfMemoryError e) {
      copy.discard();
      throw commitNgramsOnly(plain.info(), reason(e), e);
    }
    best.commit();
    return training;
  }

  /** Gives the n-grams the room on disk that the copy of the text took. */
  private ModelInfo writeWithoutCopy(Corpus corpus, CorpusCopy copy) throws IOException {
    output.channel().truncate(0);
    if (TextFile.totalStoredSize(CorpusAccess.files(corpus)) < 0) {
      return pipeline.write(copy.draining(), output.channel(), folder);
    }
    copy.discard();
    return pipeline.write(corpus, output.channel(), folder);
  }

  private static boolean isFullDisk(Throwable failure) {
    return failure.getCause() instanceof IOException cause && FileErrors.isFull(cause);
  }

  private @Nullable String reason(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "the memory ran out; give " + Remedy.MORE_MEMORY + ".";
    }
    if (failure instanceof IOException e) {
      return ScratchFile.failure(folder, e).getMessage();
    }
    return isFullDisk(failure) ? "the disk is full; free some space." : failure.getMessage();
  }

  /** Keeps the n-grams, which may have taken long. */
  private ForewordException commitNgramsOnly(
      ModelInfo plain, @Nullable String reason, Throwable cause) throws IOException {
    Workers.stopIfInterrupted();
    pruned.close();
    output.channel().truncate(plain.bytes());
    output.commit();
    return new ForewordException(
        "Wrote the model without a neural part, which failed: " + reason, cause);
  }
}
