package dev.foreword.bench.faults;

import dev.foreword.bench.harness.Workspace;
import dev.foreword.predict.Profile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A command that stores something. Each method throws if what is stored is not whole after it. */
abstract class WriterUnderTest {
  final Workspace work;
  final Path folder;

  WriterUnderTest(Workspace work, Path folder) {
    this.work = work;
    this.folder = folder;
  }

  abstract String name();

  abstract Process start() throws IOException;

  /** A run that finished must have stored all; one that did not, all or nothing. */
  abstract void check(boolean finished) throws IOException;

  /** In nanoseconds. A whole run also clears away what killed ones have left. */
  long timeOneRun() throws IOException, InterruptedException {
    long started = System.nanoTime();
    require(start().waitFor() == 0, "failed");
    long nanos = System.nanoTime() - started;
    check(true);
    try (Stream<Path> files = Files.list(folder)) {
      require(files.noneMatch(file -> file.toString().endsWith(".tmp")), "left a file behind");
    }
    return nanos;
  }

  /** Returns false if the command had ended by then. */
  boolean killAfter(long nanos) throws IOException, InterruptedException {
    Process process = start();
    process.waitFor(nanos, TimeUnit.NANOSECONDS);
    int status = process.destroyForcibly().waitFor();
    require(status == 0 || status == 128 + 9, "failed");
    check(status == 0);
    return status != 0;
  }

  /** What the command says when the disk is full. */
  String diskFullMessage() throws IOException, InterruptedException {
    Process process = start();
    String message = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    require(process.waitFor() == 1 && message.lines().count() == 1, "said " + message);
    check(false);
    return message.strip();
  }

  final Process foreword(Object... arguments) throws IOException {
    return work.command(arguments).start();
  }

  final void require(boolean holds, String otherwise) throws IOException {
    if (!holds) {
      throw new IOException(name() + " " + otherwise + "; see " + folder);
    }
  }

  static int wordsIn(Path profile) {
    try (Profile open = Profile.open(profile)) {
      return open.info().words();
    }
  }

  /** Replaces the model of one text by that of another. */
  static final class Training extends WriterUnderTest {
    private final Path model = folder.resolve("model.fwm");
    private final List<Path> texts;
    private final byte[][] models = new byte[2][0];
    private int stored = 1;

    Training(Workspace work, Path folder) throws IOException {
      super(work, folder);
      texts = work.devFiles();
    }

    @Override
    String name() {
      return "train";
    }

    @Override
    long timeOneRun() throws IOException, InterruptedException {
      super.timeOneRun();
      return super.timeOneRun();
    }

    @Override
    Process start() throws IOException {
      return foreword("train", texts.get(1 - stored), "-o", model);
    }

    @Override
    void check(boolean finished) throws IOException {
      byte[] bytes = Files.readAllBytes(model);
      if (finished || !Arrays.equals(bytes, models[stored])) {
        stored = 1 - stored;
        models[stored] = models[stored].length == 0 ? bytes : models[stored];
        require(Arrays.equals(bytes, models[stored]), "left neither the old model nor the new");
      }
    }
  }

  /** Adds the same text to a profile again and again, which stays below the profile's limit. */
  static final class Learning extends WriterUnderTest {
    private final Path profile = folder.resolve("learned.fwp");
    private final Path text;
    private int textWords;
    private int words;

    Learning(Workspace work, Path folder) throws IOException {
      super(work, folder);
      List<String> lines = Files.readAllLines(work.devFiles().get(0));
      text = Files.write(work.file("learned.txt"), lines.subList(0, Math.min(150, lines.size())));
    }

    @Override
    String name() {
      return "learn";
    }

    @Override
    Process start() throws IOException {
      return foreword("learn", "--profile", profile, text);
    }

    @Override
    void check(boolean finished) throws IOException {
      int now = wordsIn(profile);
      textWords = textWords == 0 ? now : textWords;
      require(now == words + textWords || (now == words && !finished), "stored part of a text");
      words = now;
    }
  }
}
