package dev.foreword.explore.sample;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.explore.internal.sample.CountedFile;
import dev.foreword.explore.internal.sample.DistinctPaths;
import dev.foreword.explore.internal.sample.LineFilterReader;
import dev.foreword.explore.internal.sample.LineSelection;
import dev.foreword.explore.internal.sample.SampleFile;
import dev.foreword.explore.internal.sample.SampleOverwriteGuard;
import dev.foreword.explore.internal.stats.MeasuredFile;
import dev.foreword.explore.internal.stats.TextStreamer;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.explore.stats.TextStats;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.SampleManifest;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.OutputGroup;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Saves a random choice of each file's lines, in their order and in constant memory. A sampler is
 * immutable: each setting returns a new one.
 *
 * <pre>{@code
 * Sampler.atRate(0.01).seed(7).write(Corpus.of(Path.of("texts")), Path.of("sample"));
 * }</pre>
 *
 * <p>The same files in the same order, with the same seed, give the same lines.
 */
public final class Sampler {
  /** The seed when none is set. */
  public static final long DEFAULT_SEED = 1;

  /** Files are put in place together, but each holds a buffer until then. */
  private static final int BATCH = 200;

  /** A job has up to six files open, and macOS allows a process 256. */
  private static final int MAX_JOBS_AT_ONCE = 24;

  private static final int BY_RATE = -1;
  private static final int NO_SPLIT = 1;

  private final double rate;
  private final long lines;
  private final double trainShare;
  private final long seed;
  private final int threads;
  private final Progress progress;

  private Sampler(
      double rate, long lines, double trainShare, long seed, int threads, Progress progress) {
    this.rate = rate;
    this.lines = lines;
    this.trainShare = trainShare;
    this.seed = seed;
    this.threads = threads;
    this.progress = progress;
  }

  /** Takes each line with this probability: above 0, and at most 1. */
  public static Sampler atRate(double rate) {
    return create(LineSelection.checkRate(rate), BY_RATE);
  }

  /** Takes exactly this many lines from each file, or all of a shorter file. */
  public static Sampler ofLines(long lines) {
    if (lines < 1) {
      throw new ForewordException("The number of lines must be 1 or more, not " + lines + ".");
    }
    return create(1, lines);
  }

  private static Sampler create(double rate, long lines) {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Sampler(rate, lines, NO_SPLIT, DEFAULT_SEED, cores, Progress.SILENT);
  }

  /**
   * Divides the sample between the folders {@code train}, which gets this share, and {@code test}.
   * With {@link #ofLines} the division is exact too.
   */
  public Sampler split(double trainShare) {
    if (!(trainShare > 0 && trainShare < 1)) {
      throw new ForewordException(
          "The share for training must be between 0 and 1, not " + trainShare + ".");
    }
    return new Sampler(rate, lines, trainShare, seed, threads, progress);
  }

  public Sampler seed(long seed) {
    return new Sampler(rate, lines, trainShare, seed, threads, progress);
  }

  /** The most files to read at a time. No more than 24 are. */
  public Sampler threads(int threads) {
    return new Sampler(rate, lines, trainShare, seed, Workers.checkThreads(threads), progress);
  }

  public Sampler progress(Progress progress) {
    return new Sampler(rate, lines, trainShare, seed, threads, progress);
  }

  /**
   * Writes the sample of each file, in UTF-8, at the same relative path in the folder, which is
   * made if it is missing. Only an earlier sample of the same text is replaced.
   *
   * @throws ForewordException if the text cannot be read, if the folder cannot be written, or if a
   *     sample would replace one of the inputs or any other text
   */
  public Sample write(Corpus corpus, Path folder) {
    Corpus input = CorpusAccess.writingTo(corpus, folder);
    List<TextFile> files = CorpusAccess.files(input);
    List<String> parts = trainShare == NO_SPLIT ? List.of("sample") : List.of("train", "test");
    List<Job> jobs = new ArrayList<>();
    for (Path path : DistinctPaths.of(files)) {
      List<Path> targets =
          parts.size() == 1
              ? List.of(folder.resolve(path))
              : parts.stream().map(part -> folder.resolve(part).resolve(path)).toList();
      jobs.add(new Job(files.get(jobs.size()), jobs.size(), targets));
    }
    check(input, files, jobs.stream().flatMap(job -> job.targets.stream()).toList());
    ReadAccess readers = TextFile.readAccess(files);
    long size = TextFile.totalStoredSize(files);
    ProgressMeter meter =
        new ProgressMeter(progress, "Sampling", lines == BY_RATE ? size : 2 * size);
    for (int first = 0; first < jobs.size(); first += BATCH) {
      List<Job> batch = jobs.subList(first, Math.min(jobs.size(), first + BATCH));
      try (OutputGroup group = new OutputGroup(() -> readers)) {
        Workers.forEach(
            Math.min(threads, MAX_JOBS_AT_ONCE),
            batch.size(),
            TextStreamer::new,
            (streamer, job) -> batch.get(job).run(group, streamer, meter));
        group.commit();
      }
    }
    SampleManifest.add(folder, jobs.stream().flatMap(job -> job.targets.stream()).toList(), files);
    return new Sample(
        column(jobs, 0),
        IntStream.range(0, parts.size())
            .mapToObj(part -> new Sample.Part(parts.get(part), column(jobs, part + 1)))
            .toList());
  }

  private static void check(Corpus input, List<TextFile> files, List<Path> targets) {
    Set<String> untouched =
        CorpusAccess.files(CorpusAccess.writingTo(input, targets)).stream()
            .map(TextFile::name)
            .collect(Collectors.toSet());
    for (TextFile file : files) {
      if (!untouched.contains(file.name())) {
        throw FileErrors.refusal(
            "A sample would replace the input " + file.name() + "; choose another folder");
      }
    }
    // Checks that each target can be created. Removing a group's folders is slow, so many targets
    // share a group.
    for (int first = 0; first < targets.size(); first += BATCH) {
      try (OutputGroup probe = new OutputGroup(() -> ReadAccess.OWNER)) {
        targets
            .subList(first, Math.min(targets.size(), first + BATCH))
            .forEach(target -> probe.create(target).close());
      }
    }
  }

  private static CorpusStats column(List<Job> jobs, int column) {
    return new CorpusStats(jobs.stream().map(job -> job.stats.get(column)).toList());
  }

  /** The sampling of one file. */
  private final class Job {
    private final TextFile file;
    private final int index;
    private final List<Path> targets;
    private final List<SampleFile> outputs = new ArrayList<>();

    /** The source's, and then each target's. */
    private final List<TextStats> stats = new ArrayList<>();

    Job(TextFile file, int index, List<Path> targets) {
      this.file = file;
      this.index = index;
      this.targets = targets;
    }

    void run(OutputGroup group, TextStreamer streamer, ProgressMeter meter) {
      ReadAccess readers = TextFile.readAccess(List.of(file));
      targets.forEach(
          target -> outputs.add(new SampleFile(target, group.create(target, () -> readers))));
      // The split has a stream of its own, so that it does not change which lines are sampled.
      SplittableRandom forSplit = LineSelection.random(seed, ~index);
      if (lines == BY_RATE) {
        MeasuredFile source = new MeasuredFile(file);
        TextFile sample = LineSelection.sample(guarded(source.text()), index, rate, seed);
        save(sample, LineSelection.byRate(trainShare, forSplit), streamer, meter);
        stats.add(source.stats());
      } else {
        try (CountedFile source = CountedFile.of(file, streamer, meter)) {
          long all = source.stats().lines();
          long taken = Math.min(lines, all);
          long train = Math.round((double) taken * trainShare);
          TextFile sample =
              LineSelection.filter(
                  guarded(source.text()),
                  LineSelection.exactly(taken, all, LineSelection.random(seed, index)));
          save(sample, LineSelection.exactly(train, taken, forSplit), streamer, meter);
          stats.add(source.stats());
        } catch (IOException e) {
          throw ScratchFile.failure(e);
        }
      }
      outputs.forEach(output -> stats.add(output.finish()));
      outputs.clear();
    }

    private TextFile guarded(TextFile source) {
      TextFile text = source;
      for (Path target : targets) {
        text = SampleOverwriteGuard.guarding(target, text);
      }
      return text;
    }

    private void save(
        TextFile sample, BooleanSupplier forTraining, TextStreamer streamer, ProgressMeter meter) {
      TextFile first =
          outputs.size() == 1
              ? sample
              : sample.through(in -> new LineFilterReader(in, forTraining, outputs.get(1)));
      streamer.stream(first, meter, outputs.get(0));
    }
  }
}
