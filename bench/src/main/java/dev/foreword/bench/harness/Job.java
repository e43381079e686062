package dev.foreword.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A command that reads a corpus, as the benchmarks run it. */
public enum Job {
  STATS("stats"),
  SAMPLE("sample"),
  CLEAN("clean --keep-profanity"),
  NGRAMS("ngrams -n 3"),
  EXPLORE("explore"),
  TRAIN("train"),
  TUNE("tune"),
  SCORE("score"),
  EVALUATE("evaluate --no-keystrokes"),
  LEARN("learn");

  private final String command;

  Job(String command) {
    this.command = command;
  }

  /** A profile holds two million tokens, and evaluating asks a question for each word. */
  public boolean isForShortTexts() {
    return this == EVALUATE || this == LEARN;
  }

  /** What it writes, besides its standard output. */
  public Path outputFile(Workspace work, Text text) {
    return work.file(text.name() + "." + name().toLowerCase(Locale.ROOT));
  }

  /** Runs it afresh. {@link Workspace#once} shares a run between benchmarks. */
  public ProcessRun run(Workspace work, Text text, Object... options)
      throws IOException, InterruptedException {
    Path stdout = work.file(outputFile(work, text).getFileName() + ".out");
    return ProcessRun.of(stdout, prepare(work, text, options));
  }

  /** Removes what an earlier run wrote, and gives the command. */
  public ProcessBuilder prepare(Workspace work, Text text, Object... options)
      throws IOException, InterruptedException {
    Path outputFile = outputFile(work, text);
    if (!Files.isDirectory(outputFile)) {
      Files.deleteIfExists(outputFile);
    }
    List<Object> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
    arguments.add(text.path());
    arguments.addAll(
        switch (this) {
          case STATS -> List.of();
          case SAMPLE -> List.of("-o", outputFile);
          case CLEAN, NGRAMS -> List.of("--language", text.language());
          case EXPLORE, TRAIN, TUNE -> List.of("--language", text.language(), "-o", outputFile);
          case SCORE, EVALUATE -> List.of("-m", work.model(CorpusSplit.TENTH));
          case LEARN -> List.of("--language", text.language(), "--profile", outputFile);
        });
    arguments.addAll(List.of(options));
    return work.command(arguments.toArray());
  }

  /** The name in a table. */
  @Override
  public String toString() {
    return "`" + command + "`";
  }
}
