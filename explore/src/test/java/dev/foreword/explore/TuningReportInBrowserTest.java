package dev.foreword.explore;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.foreword.explore.report.TuningReport;
import dev.foreword.testkit.Axe;
import dev.foreword.testkit.Chromium;
import dev.foreword.text.Corpus;
import dev.foreword.tune.Tuner;
import dev.foreword.tune.Tuning;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TuningReportInBrowserTest {
  @RegisterExtension static final Chromium chromium = new Chromium();

  private static final String COMMAND = "foreword tune '</script><img src=x>' slot:data";

  @TempDir Path folder;

  private Tuning open(Page page, String text) {
    Path report = folder.resolve("tuning.html");
    Tuning tuning =
        TuningReport.write(
            Tuner.create(), Corpus.ofText(text), folder.resolve("model.fwm"), report, COMMAND);
    List<String> consoleAndNetwork = new ArrayList<>();
    page.onConsoleMessage(message -> consoleAndNetwork.add(message.text()));
    page.onRequest(request -> consoleAndNetwork.add(request.url()));
    page.navigate(report.toUri().toString());
    assertThat(page.locator("svg").count()).isEqualTo(4);
    assertThat((List<?>) page.evaluate(ReportInBrowserTest.FAULTS)).isEmpty();
    assertThat(consoleAndNetwork).containsExactly(page.url());
    return tuning;
  }

  @Test
  void plotsEveryCandidateAndMarksTheChosenOne() {
    Page page = chromium.desktop();

    Tuning tuning = open(page, Texts.random(1, 8000, 500));

    assertThat(page.locator("nav a").allInnerTexts()).hasSize(5);
    assertThat(page.locator("#sizes [data-tip]").count()).isEqualTo(18);
    assertThat(page.locator("#amounts [data-tip]").count()).isEqualTo(2 * tuning.amounts().size());
    Tuning.Candidate chosen = tuning.chosen();
    assertThat(page.locator("#candidates tr:has-text('chosen') > *").allInnerTexts())
        .startsWith(
            chosen.smoothing().label(),
            String.valueOf(chosen.order()),
            String.format(Locale.ROOT, "%,d", chosen.bytes()));
    String ringed =
        """
        () => {
          const ring = document.querySelector("#sizes circle[fill=none]");
          const at = (name) => `[${name}="${ring.getAttribute(name)}"]`;
          const marks = document.querySelectorAll(`#sizes [data-tip]${at("cx")}${at("cy")}`);
          return [...marks].map((mark) => mark.dataset.tip).join();
        }
        """;
    assertThat((String) page.evaluate(ringed))
        .contains(chosen.smoothing().label(), "Order: " + chosen.order());
    assertThat(page.locator("#sizes svg").textContent()).contains("chosen");
    assertThat(page.locator("#candidates tbody tr > :nth-child(6)").allInnerTexts())
        .isEqualTo(
            tuning.candidates().stream()
                .map(
                    each ->
                        BigDecimal.valueOf(each.gap().value())
                            .setScale(2, RoundingMode.HALF_UP)
                            .toString())
                .toList());
    assertThat(page.locator("#command code").innerText()).isEqualTo(COMMAND);
    assertThat(page.locator("#findings").innerText())
        .contains(
            "smallest model whose top-3 is within noise",
            String.format(
                Locale.ROOT,
                "was written has %,d bytes",
                folder.resolve("model.fwm").toFile().length()),
            String.format(Locale.ROOT, "tables give %,d bytes", chosen.bytes()))
        .doesNotContain("too little");
    assertThat(page.locator("dt").allInnerTexts()).contains("Within noise", "Perplexity");
    assertThat(Axe.violations(page)).isEmpty();
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertThat(Axe.violations(page)).isEmpty();
  }

  @Test
  void aGapThatRoundsToZeroHasNoSign() throws IOException {
    Page page = chromium.desktop();
    open(page, Texts.random(1, 1000, 50));
    // So small a gap would take over 20,000 held-out words.
    Path report = folder.resolve("tuning.html");
    Files.writeString(
        report, Files.readString(report).replace(",0E-8,0E-8,0E-8,", ",-0.001,-0.07,0.07,"));

    page.reload();

    assertThat(page.locator("#candidates tr:has-text('best') > *").allInnerTexts())
        .containsSequence("0.00", "-0.07", "0.07");
  }

  @Test
  void theSmallestTextMakesAReportThatFitsAPhone() {
    Page page = chromium.phone();

    open(page, IntStream.rangeClosed(1, 20).mapToObj("la "::repeat).collect(joining("\n")));

    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
    assertThat(page.locator("#findings li").first().innerText()).contains("too little text");
    assertThat(ReportInBrowserTest.staysInView(page, "#candidates", 2)).isTrue();
  }
}
