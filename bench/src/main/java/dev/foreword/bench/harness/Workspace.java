package dev.foreword.bench.harness;

import dev.foreword.bench.peer.KenLm;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** The corpus, the settings, and the files that benchmarks share, each made once in a run. */
public final class Workspace {
  private final Path root;
  private final Path corpus;
  private final List<CorpusSplit> splits;
  private final Path scratch;
  private final Map<Path, ProcessRun> runs = new HashMap<>();
  private final KenLm kenLm = new KenLm(this);
  private boolean hasPretokenizedModel;

  public Workspace(Path root, Path corpus, List<CorpusSplit> splits)
      throws IOException, InterruptedException {
    this.root = root;
    this.corpus = corpus;
    this.splits = splits;
    for (Path folder : Stream.concat(splits.stream().map(this::text), Stream.of(dev())).toList()) {
      if (!Files.isDirectory(folder)) {
        throw new IOException("There is no folder " + folder + "; see docs/benchmarks.md");
      }
    }
    Path usual = Path.of(System.getProperty("java.io.tmpdir"), "foreword-bench");
    scratch = Files.createDirectories(setting("BENCH_WORK").map(Path::of).orElse(usual));
    // No benchmark should time the launcher's build, or be the one that fills the page cache.
    foreword("version.out", "--version");
    for (CorpusSplit split : splits) {
      for (Path file : input(split).files()) {
        Files.copy(file, OutputStream.nullOutputStream());
      }
    }
  }

  /** An environment variable. */
  public static Optional<String> setting(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
  }

  /** The sizes to measure. */
  public List<CorpusSplit> splits() {
    return splits;
  }

  public CorpusSplit largestSplit() {
    return splits.get(splits.size() - 1);
  }

  /** The folder of raw text. */
  public Path text(CorpusSplit split) {
    return corpus.resolve(split.folder());
  }

  public Text input(CorpusSplit split) {
    return new Text(split.toString(), text(split));
  }

  /** The folder with all of the text. */
  public Path full() {
    return corpus.resolve("full");
  }

  /** The folder of files whose names start with the codes of their languages. It may be absent. */
  Path otherLanguages() {
    return corpus.resolve("other");
  }

  /** The folder of held-out text. */
  public Path dev() {
    return corpus.resolve("dev");
  }

  public List<Path> devFiles() throws IOException {
    return new Text("`dev/`", dev()).files();
  }

  /** A file in the scratch folder. */
  public Path file(String name) {
    return scratch.resolve(name);
  }

  public Path launcher() {
    return root.resolve("foreword");
  }

  public KenLm kenLm() {
    return kenLm;
  }

  /** {@code ./foreword} with these arguments, not yet started. */
  public ProcessBuilder command(Object... arguments) {
    List<Object> words = new ArrayList<>(List.of(arguments));
    words.add(0, launcher());
    return ProcessRun.command(words.toArray());
  }

  /** Runs {@code ./foreword}, with its standard output going to the scratch file of that name. */
  public ProcessRun foreword(String output, Object... arguments)
      throws IOException, InterruptedException {
    return ProcessRun.of(file(output), command(arguments));
  }

  /** The job's run on this text, which all benchmarks share. */
  public ProcessRun once(Job job, Text text) throws IOException, InterruptedException {
    Path outputFile = job.outputFile(this, text);
    ProcessRun run = runs.get(outputFile);
    if (run == null) {
      run = job.run(this, text);
      runs.put(outputFile, run);
    }
    return run;
  }

  /** The run that trained the default model. */
  public ProcessRun training(CorpusSplit split) throws IOException, InterruptedException {
    return once(Job.TRAIN, input(split));
  }

  /** The model trained on raw text with default settings. */
  public Path model(CorpusSplit split) throws IOException, InterruptedException {
    training(split);
    return Job.TRAIN.outputFile(this, input(split));
  }

  /** Where the {@code neural} benchmark keeps its model from run to run. */
  public Path neuralModel(CorpusSplit split) {
    return file(split.folder() + "-neural.fwm");
  }

  /** Whether that model is there. If not, the report says so. */
  public boolean hasNeuralModel(CorpusSplit split, Report report) {
    boolean present = Files.exists(neuralModel(split));
    if (!present) {
      report.note("The neural part is left out: `bench/run CORPUS neural` trains its models.");
    }
    return present;
  }

  /** The text as peers get it: one sentence a line, in lower-case words. */
  public Path tokens(CorpusSplit split) throws IOException, InterruptedException {
    return once(Job.CLEAN, input(split)).output();
  }

  /** Identifies those tokens, so that a later run can reuse what a peer has built from them. */
  public String tokensChecksum(CorpusSplit split) throws IOException, InterruptedException {
    try (var in = new CheckedInputStream(Files.newInputStream(tokens(split)), new CRC32())) {
      in.transferTo(OutputStream.nullOutputStream());
      return "%08x".formatted(in.getChecksum().getValue());
    }
  }

  /** The model trained on the same tokens of {@code tenth/} as the peers. */
  public Path pretokenizedModel() throws IOException, InterruptedException {
    Path model = file("pretokenized.fwm");
    if (!hasPretokenizedModel) {
      foreword(
          "pretokenized.out", "train", "--pretokenized", tokens(CorpusSplit.TENTH), "-o", model);
      hasPretokenizedModel = true;
    }
    return model;
  }
}
