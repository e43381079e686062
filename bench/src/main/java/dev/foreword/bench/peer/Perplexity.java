package dev.foreword.bench.peer;

import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Evaluated;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares a Foreword model's perplexity with a KenLM model's, on the cleaned {@code dev/}. */
public final class Perplexity {
  private Perplexity() {}

  /** Adds a row with unknown words and one without. {@code how} says where the models came from. */
  public static void compare(Workspace work, Path model, Path peerModel, String how, Report report)
      throws IOException, InterruptedException {
    Path tokens = work.foreword("dev.tokens", "clean", "--keep-profanity", work.dev()).output();
    Evaluated ours = Evaluated.of(work, "--pretokenized", "-m", model, tokens);
    ProcessRun query =
        ProcessRun.of(work.file("query.out"), work.kenLm().query("summary", peerModel, tokens));
    String summary = Files.readString(query.output());
    for (boolean withUnknown : List.of(true, false)) {
      double own = ours.total(withUnknown ? "perplexity" : "perplexityWithoutUnknown");
      double peer = figure(summary, withUnknown ? "including" : "excluding");
      report.row(
          "Perplexity of `dev/` %s unknown words, %s, %s"
              .formatted(withUnknown ? "with" : "without", how, CorpusSplit.TENTH),
          "%.3f".formatted(own),
          "KenLM %.3f".formatted(peer),
          "%.4f%% apart".formatted(100 * Math.abs(own / peer - 1)),
          "within 0.1%");
    }
  }

  private static double figure(String summary, String which) throws IOException {
    Matcher line = Pattern.compile("Perplexity " + which + " OOVs:\\s+(\\S+)").matcher(summary);
    if (!line.find()) {
      throw new IOException("query printed no perplexity");
    }
    return Double.parseDouble(line.group(1));
  }
}
