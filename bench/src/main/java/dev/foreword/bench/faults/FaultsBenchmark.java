package dev.foreword.bench.faults;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Kills the commands that store something, and fills the disk under them. */
public final class FaultsBenchmark implements Benchmark {
  private static final int KILLS_OF_EACH = 67;

  @Override
  public String name() {
    return "faults";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    Random random = new Random(1);
    for (WriterUnderTest writer :
        writers(work, Files.createTempDirectory(work.file(""), "faults"))) {
      long nanos = writer.timeOneRun();
      int finished = 0;
      for (int kills = 0; kills < KILLS_OF_EACH; ) {
        boolean killed = writer.killAfter((long) (nanos * (0.3 + 0.8 * random.nextDouble())));
        kills += killed ? 1 : 0;
        finished += killed ? 0 : 1;
      }
      report.row(
          "`kill -9` of `" + writer.name() + "`",
          "%d kills, and %d runs that ended first; all whole".formatted(KILLS_OF_EACH, finished),
          "all whole");
    }
    Optional<Path> disk = Workspace.setting("SMALL_DISK").map(Path::of);
    if (disk.isEmpty()) {
      report.note(
          "No disk was filled: set `SMALL_DISK` to a folder on a file system of 20 to 100 MB.");
      return;
    }
    for (WriterUnderTest writer : writers(work, Files.createTempDirectory(disk.get(), "faults"))) {
      writer.timeOneRun();
      Path filler = fill(disk.get());
      try {
        report.row(
            "A full disk under `" + writer.name() + "`", writer.diskFullMessage(), "one line");
      } finally {
        Files.delete(filler);
      }
      writer.timeOneRun();
    }
  }

  private static List<WriterUnderTest> writers(Workspace work, Path folder) throws IOException {
    return List.of(
        new WriterUnderTest.Training(work, folder),
        new WriterUnderTest.Learning(work, folder),
        new ServerUnderTest(work, folder));
  }

  private static Path fill(Path disk) throws IOException {
    if (Files.getFileStore(disk).getTotalSpace() > 200_000_000) {
      throw new IOException(disk + " is on a file system of over 200 MB, which will not be filled");
    }
    Path filler = Files.createTempFile(disk, "filler", null);
    try (OutputStream out = Files.newOutputStream(filler)) {
      for (byte[] block = new byte[512]; ; ) {
        out.write(block);
      }
    } catch (IOException full) {
      return filler;
    }
  }
}
