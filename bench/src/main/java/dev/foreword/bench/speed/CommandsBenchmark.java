package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Job;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Text;
import dev.foreword.bench.harness.Texts;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Each command that reads text, on texts of each size and shape, beside {@code wc}. */
public final class CommandsBenchmark implements Benchmark {
  private static final int SHORT_TEXT_BYTES = 5_000_000;
  private static final int TIMEOUT_SECONDS = 60;

  @Override
  public String name() {
    return "commands";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (work.splits().size() > 1) {
      for (Job job : Job.values()) {
        scaling(job, work, report);
      }
    }
    List<Text> texts = Texts.varied(work);
    List<String> labels = new ArrayList<>();
    List<String> floors = new ArrayList<>();
    for (Text text : texts) {
      labels.add(
          text.label() + (text.bytes() < 1e6 ? "" : ", %.0f MB".formatted(text.bytes() / 1e6)));
      floors.add("%.2f".formatted(ProcessRun.wc(work.file("wc.out"), text.files()).seconds()));
    }
    report.table("Seconds", labels);
    report.cells("Floor: `wc -lwmL`", floors);
    for (Job job : Job.values()) {
      List<String> times = new ArrayList<>();
      for (Text text : texts) {
        times.add(seconds(job, text, work, report));
      }
      report.cells(label(job), times);
    }
    report.note("† Of a text over 5 MB, the first hundredth of each file.");
  }

  private static void scaling(Job job, Workspace work, Report report)
      throws IOException, InterruptedException {
    ProcessRun small = run(job, work.input(CorpusSplit.TENTH), work);
    ProcessRun large = run(job, work.input(CorpusSplit.TRAIN), work);
    report.row(
        label(job) + ", " + CorpusSplit.TRAIN,
        large.timeAndMemory(),
        CorpusSplit.TENTH + " " + small.timeAndMemory(),
        Report.asLong(large.seconds(), small.seconds()),
        "12 times as long, at most");
  }

  private static String seconds(Job job, Text text, Workspace work, Report report)
      throws IOException, InterruptedException {
    try {
      return "%.2f".formatted(run(job, text, work).seconds());
    } catch (ProcessRun.Failure failure) {
      report.note("%s, %s: %s".formatted(job, text.label(), failure.lastMessage()));
      return "see below";
    }
  }

  private static ProcessRun run(Job job, Text text, Workspace work)
      throws IOException, InterruptedException {
    boolean tooLong = job.isForShortTexts() && text.bytes() > SHORT_TEXT_BYTES;
    Text input = tooLong ? Texts.firstPart(work, text, 100) : text;
    boolean isShared = work.splits().stream().map(work::input).anyMatch(text::equals);
    return isShared
        ? work.once(job, input)
        : ProcessRun.within(TIMEOUT_SECONDS, work.file("command.out"), job.prepare(work, input));
  }

  private static String label(Job job) {
    return job + (job.isForShortTexts() ? " †" : "");
  }
}
