package dev.foreword.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The server under {@code wrk}: its suggestions against its own {@code /health}. */
final class HttpBenchmark implements Benchmark {
  private static final int SECONDS = 60;
  private static final int WARM_UP_SECONDS = 10;

  /** What {@code requests.lua} prints. */
  private record Load(double rate, long p50, long p99, long errors) {
    @Override
    public String toString() {
      return "%,.0f a second; p50 %.2f ms, p99 %.2f ms; %d errors"
          .formatted(rate, p50 / 1e3, p99 / 1e3, errors);
    }
  }

  @Override
  public String name() {
    return "http";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (!hasWrk()) {
      report.note("`wrk` is not on the PATH, so the server was not measured.");
      return;
    }
    List<String> beforeWords = Typing.shuffled(work.devFiles()).stream().map(Typing::text).toList();
    Path contexts = Files.write(work.file("contexts.txt"), beforeWords);
    Random random = new Random(1);
    Path prefixes =
        Files.write(
            work.file("prefixes.txt"),
            beforeWords.stream().map(text -> cutInLastWord(text, random)).toList());
    Split split = work.splits().get(0);
    Process server =
        new ProcessBuilder(
                work.launcher().toString(),
                "serve",
                "--port",
                "0",
                "-m",
                work.model(split).toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      String address = server.inputReader(UTF_8).readLine();
      if (address == null) {
        throw new IOException("The server did not start");
      }
      load(work, WARM_UP_SECONDS, address + "health");
      load(work, WARM_UP_SECONDS, address + "api/predict", contexts);
      load(work, WARM_UP_SECONDS, address + "api/complete", prefixes);
      long before = residentBytes(server);
      Load predict = load(work, SECONDS, address + "api/predict", contexts);
      Load health = load(work, SECONDS, address + "health");
      Load complete = load(work, SECONDS, address + "api/complete", prefixes);
      compare(report, "`/api/predict` under `wrk`, " + split, predict, health);
      compare(report, "`/api/complete` under `wrk`, " + split, complete, health);
      String memory =
          "%d MB before, %d MB after"
              .formatted(before / 1_000_000, residentBytes(server) / 1_000_000);
      report.row("The server's resident memory", memory, "Flat");
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  private static void compare(Report report, String what, Load load, Load health) {
    String share = "%.0f%%".formatted(100 * load.rate() / health.rate());
    report.row(what, load.toString(), "`/health`: " + health, share, "70% or more, no errors");
  }

  /** The text as it was at some key press within its last word. */
  private static String cutInLastWord(String text, Random random) {
    String whole = text.stripTrailing();
    int start = whole.lastIndexOf(' ') + 1;
    int letters = whole.codePointCount(start, whole.length());
    return letters == 0
        ? whole
        : whole.substring(0, whole.offsetByCodePoints(start, 1 + random.nextInt(letters)));
  }

  private static Load load(Workspace work, int seconds, String address, Path... texts)
      throws IOException, InterruptedException {
    Path script = work.launcher().resolveSibling("bench/requests.lua");
    List<Object> words =
        new ArrayList<>(List.of("wrk", "-t1", "-c64", "-d" + seconds, "-s", script, address, "--"));
    words.addAll(List.of(texts));
    List<String> output =
        Files.readAllLines(Run.of(work.file("wrk.out"), Run.command(words.toArray())).output());
    String[] figures = output.get(output.size() - 1).split(" ", -1);
    return new Load(
        Double.parseDouble(figures[1]),
        Long.parseLong(figures[2]),
        Long.parseLong(figures[3]),
        Long.parseLong(figures[4]));
  }

  private static long residentBytes(Process process) {
    return Proc.bytes(process.pid() + "/status", "VmRSS");
  }

  private static boolean hasWrk() throws InterruptedException {
    try {
      new ProcessBuilder("wrk", "--version").start().waitFor();
      return true;
    } catch (IOException absent) {
      return false;
    }
  }
}
