package dev.foreword.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Latencies;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Server;
import dev.foreword.bench.harness.Texts;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.testkit.Headless;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.opentest4j.TestAbortedException;

/** The time from a key press in the writing page to its suggestions on the screen, in Chromium. */
public final class PageBenchmark implements Benchmark {
  private static final int KEYS = 120;
  private static final List<Integer> DRAFT_KILOBYTES = List.of(0, 100, 1000);
  private static final double FRAME_NANOS = 1e9 / 60;

  /** The nanoseconds until the typed letter was painted, and until the answer to it was. */
  private record Press(long letter, long suggestion) {}

  @Override
  public String name() {
    return "page";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    CorpusSplit split = work.largestSplit();
    try (Headless chromium = new Headless()) {
      Browser browser = chromium.browser();
      report.note("Chromium " + browser.version() + ", headless and without a GPU.");
      measure("built-in model", List.of(), browser, work, report);
      if (work.hasNeuralModel(split, report)) {
        measure("neural part", List.of("-m", work.neuralModel(split)), browser, work, report);
      }
    } catch (TestAbortedException absent) {
      report.note("The page is left out. " + absent.getMessage());
    }
  }

  private static void measure(
      String model, List<?> options, Browser browser, Workspace work, Report report)
      throws IOException, InterruptedException {
    String keys = Files.readString(work.devFiles().get(0)).replaceAll("[^ -~]+", " ");
    try (Server server = new Server(work, options)) {
      for (int kilobytes : DRAFT_KILOBYTES) {
        String draft = Texts.start(work.input(CorpusSplit.TENTH).files().get(0), 1000 * kilobytes);
        String size = kilobytes == 0 ? "new draft" : "draft of %,d KB".formatted(kilobytes);
        String typed = keys.substring(0, KEYS);
        List<Press> presses = type(typed, open(browser, server, draft));
        row("Key press to painted suggestion, " + model + ", " + size, presses, report);
        keys = keys.substring(KEYS);
      }
    }
  }

  private static void row(String what, List<Press> presses, Report report) {
    Latencies suggestion = new Latencies(presses.stream().mapToLong(Press::suggestion));
    report.row(
        what,
        describe(suggestion),
        "The letter: " + describe(new Latencies(presses.stream().mapToLong(Press::letter))),
        "%.1f frames at p95".formatted(suggestion.percentile(95) / FRAME_NANOS),
        "1 frame");
  }

  /** The page, with the caret at the end of the draft. */
  private static Page open(Browser browser, Server server, String draft)
      throws IOException, InterruptedException {
    Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1280, 800));
    page.navigate(server.address("/").toString());
    page.evaluate(
        """
        draft => {
          const area = document.querySelector("#text");
          area.value = draft;
          area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
        }""",
        draft);
    page.waitForSelector("#bar[aria-busy=false] button");
    try (InputStream script = PageBenchmark.class.getResourceAsStream("paint.js")) {
      page.evaluate(new String(requireNonNull(script).readAllBytes(), UTF_8));
    }
    Thread.sleep(1000);
    return page;
  }

  /** Closes the page. */
  private static List<Press> type(String keys, Page page) throws InterruptedException {
    Random random = new Random(1);
    List<Press> presses = new ArrayList<>();
    for (String key : keys.chars().mapToObj(Character::toString).toList()) {
      page.keyboard().type(key);
      // The pause varies, so that keys fall anywhere between two frames.
      Thread.sleep(50 + random.nextInt(34));
      List<?> times = (List<?>) requireNonNull(page.evaluate("painted()"));
      presses.add(new Press(nanos(times.get(0)), nanos(times.get(1))));
    }
    page.close();
    return presses;
  }

  private static long nanos(Object milliseconds) {
    return Math.round(1e6 * ((Number) milliseconds).doubleValue());
  }

  private static String describe(Latencies times) {
    return "%.0f / %.0f ms".formatted(times.percentile(50) / 1e6, times.percentile(95) / 1e6);
  }
}
