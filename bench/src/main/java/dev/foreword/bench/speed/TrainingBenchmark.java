package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.KenLm;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The time and memory of training, as whole processes. */
public final class TrainingBenchmark implements Benchmark {
  @Override
  public String name() {
    return "training";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    for (CorpusSplit split : work.splits()) {
      measure(split, work, report);
    }
  }

  private static void measure(CorpusSplit split, Workspace work, Report report)
      throws IOException, InterruptedException {
    String what = "Training a 5-gram model, " + split;
    ProcessRun command = work.training(split);
    ProcessRun library = trainWithLibrary(split, work, report);
    String libraryWhat = "Training by the library, no JVM flags, " + split;
    KenLm kenLm = work.kenLm();
    if (!kenLm.isPresent(report)) {
      report.row(what, command.timeAndMemory(), "");
      report.row(libraryWhat, library.timeAndMemory(), "");
      return;
    }
    ProcessRun pipeline = kenLm.training(split);
    ProcessRun lmplz = kenLm.estimate(split);
    report.speed(what, command, "KenLM pipeline", pipeline, "10 times as fast");
    report.speed(what, command, "`lmplz` alone", lmplz, "");
    report.speed(libraryWhat, library, "KenLM pipeline", pipeline, "");
    String memory = "Peak memory in training, " + split;
    report.memory(memory, command, "KenLM pipeline", pipeline, "0.50 of the peer's");
    report.memory(memory, command, "`lmplz` alone", lmplz, "");
  }

  private static ProcessRun trainWithLibrary(CorpusSplit split, Workspace work, Report report)
      throws IOException, InterruptedException {
    Path model = work.file("library.fwm");
    Files.deleteIfExists(model);
    ProcessRun run =
        ProcessRun.of(
            work.file("library.out"),
            ProcessRun.java(
                System.getProperty("java.class.path"),
                LibraryProgram.class.getName(),
                work.text(split),
                model));
    report.note(
        "The library's model of %s against the command's: %s."
            .formatted(split, Report.sameBytes(model, work.model(split))));
    Files.delete(model);
    return run;
  }

  /** What a user of the library writes. Its arguments are the text and the model. */
  public static final class LibraryProgram {
    private LibraryProgram() {}

    public static void main(String[] args) {
      Trainer.create().train(Corpus.of(Path.of(args[0])), Path.of(args[1]));
    }
  }
}
