package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The corpus, the settings, and the files that benchmarks share, each made once in a run. */
final class Workspace {
  private final Path corpus;
  private final List<Split> splits;
  private final Path scratch;
  private final Path launcher = Path.of(System.getProperty("foreword.root"), "foreword");
  private final Map<Split, Run> trainings = new EnumMap<>(Split.class);
  private final Map<Split, Run> cleanings = new EnumMap<>(Split.class);
  private final KenLm kenLm = new KenLm(this);
  private boolean hasPretokenizedModel;

  Workspace(Path corpus, List<Split> splits) throws IOException, InterruptedException {
    this.corpus = corpus;
    this.splits = splits;
    for (Path folder : Stream.concat(splits.stream().map(this::text), Stream.of(dev())).toList()) {
      if (!Files.isDirectory(folder)) {
        throw new IOException("There is no folder " + folder + "; see docs/benchmarks.md");
      }
    }
    Path usual = Path.of(System.getProperty("java.io.tmpdir"), "foreword-bench");
    scratch = Files.createDirectories(setting("BENCH_WORK").map(Path::of).orElse(usual));
    // The launcher builds on first use, which no benchmark should time.
    foreword("version.out", "--version");
  }

  /** An environment variable. */
  static Optional<String> setting(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
  }

  /** The sizes to measure. */
  List<Split> splits() {
    return splits;
  }

  /** The folder of raw text. */
  Path text(Split split) {
    return corpus.resolve(split.folder());
  }

  /** The folder with all of the text. */
  Path full() {
    return corpus.resolve("full");
  }

  /** The folder of held-out text. */
  Path dev() {
    return corpus.resolve("dev");
  }

  List<Path> devFiles() throws IOException {
    try (Stream<Path> files = Files.list(dev())) {
      return files.sorted().toList();
    }
  }

  /** A file in the scratch folder. */
  Path file(String name) {
    return scratch.resolve(name);
  }

  Path launcher() {
    return launcher;
  }

  KenLm kenLm() {
    return kenLm;
  }

  /** Runs {@code ./foreword}, with its standard output going to the scratch file of that name. */
  Run foreword(String output, Object... arguments) throws IOException, InterruptedException {
    List<Object> words = new ArrayList<>(List.of(arguments));
    words.add(0, launcher);
    return Run.of(file(output), Run.command(words.toArray()));
  }

  /** The run that trained the default model. */
  Run training(Split split) throws IOException, InterruptedException {
    Run run = trainings.get(split);
    if (run == null) {
      Files.deleteIfExists(modelFile(split));
      run = foreword(split.folder() + "-train.out", "train", text(split), "-o", modelFile(split));
      trainings.put(split, run);
    }
    return run;
  }

  /** The model trained on raw text with default settings. */
  Path model(Split split) throws IOException, InterruptedException {
    training(split);
    return modelFile(split);
  }

  /** The text as peers get it: one sentence a line, in lower-case words. */
  Path tokens(Split split) throws IOException, InterruptedException {
    Run run = cleanings.get(split);
    if (run == null) {
      run = foreword(split.folder() + ".tokens", "clean", "--keep-profanity", text(split));
      cleanings.put(split, run);
    }
    return run.output();
  }

  /** The model trained on the same tokens of {@code tenth/} as the peers. */
  Path pretokenizedModel() throws IOException, InterruptedException {
    Path model = file("pretokenized.fwm");
    if (!hasPretokenizedModel) {
      foreword("pretokenized.out", "train", "--pretokenized", tokens(Split.TENTH), "-o", model);
      hasPretokenizedModel = true;
    }
    return model;
  }

  private Path modelFile(Split split) {
    return file(split.folder() + ".fwm");
  }
}
