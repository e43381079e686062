package dev.foreword.explore;

import static dev.foreword.explore.Texts.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.report.Explorer;
import dev.foreword.testkit.Axe;
import dev.foreword.testkit.Chromium;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class ReportInBrowserTest {
  @RegisterExtension static final Chromium chromium = new Chromium();

  /** Names each chart that is blank or lacks its table, and each text that overlaps or is cut. */
  static final String FAULTS =
      """
      () => [...document.querySelectorAll("figure")].flatMap((figure) => {
        const svg = figure.querySelector("svg");
        const frame = svg.getBoundingClientRect();
        const marks = [...svg.querySelectorAll("[data-tip]")];
        const faults = [];
        if (!marks.some((mark) => mark.getBoundingClientRect().width > 0)) faults.push("blank");
        if (marks.length !== figure.querySelectorAll("tbody tr").length) faults.push("table");
        if (/NaN|undefined|Infinity/.test(figure.outerHTML)) faults.push("not a number");
        const texts = [...svg.querySelectorAll("text")].map((text) =>
          [text.textContent, text.getBoundingClientRect()]);
        texts.forEach(([text, a], i) => {
          if (a.left < frame.left - 2 || a.right > frame.right + 2 ||
              a.top < frame.top - 2 || a.bottom > frame.bottom + 2) faults.push(`cuts ${text}`);
          for (const [other, b] of texts.slice(0, i)) {
            if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
              faults.push(`${text} overlaps ${other}`);
            }
          }
        });
        return faults.map((fault) => `${svg.ariaLabel}: ${fault}`);
      })
      """;

  @TempDir Path folder;
  private final List<String> consoleAndNetwork = new ArrayList<>();

  private Page open(Page page, Explorer explorer) {
    Path report = folder.resolve("report.html");
    explorer.write(Corpus.of(folder.resolve("texts")), report);
    page.onConsoleMessage(message -> consoleAndNetwork.add(message.text()));
    page.onRequest(
        request -> {
          if (!request.isNavigationRequest()) {
            consoleAndNetwork.add(request.url());
          }
        });
    page.navigate(report.toUri().toString());
    assertThat(page.locator("nav a").count()).isGreaterThan(10);
    assertThat((List<?>) page.evaluate(FAULTS)).isEmpty();
    return page;
  }

  private Page openTwoFiles(Page page) throws IOException {
    write(folder.resolve("texts/a.txt"), Texts.random(1, 4000, 3000) + "The owls, of Москва.");
    write(folder.resolve("texts/b.txt"), Texts.random(2, 2000, 300) + "the 42 a\n".repeat(200));
    return open(page, Explorer.create().sample(0.5, 1).command("foreword explore texts"));
  }

  @AfterEach
  void nothingWasLoggedOrFetched() {
    assertThat(consoleAndNetwork).isEmpty();
  }

  @Test
  void everySectionIsDrawn() throws IOException {
    Page page = openTwoFiles(chromium.desktop());
    assertThat(
            page.evaluate(
                """
                [...document.querySelectorAll("section.numbered")]
                  .map((part) => `${part.id} ${part.querySelectorAll("svg").length}`).join(", ")
                """))
        .isEqualTo(
            "statistics 0, line-lengths 3, sample 0, cleaning 1, clouds 2, top-ngrams 12,"
                + " coverage 1, laws 2, once 1, matrix 0, distinctive 2, collocations 2, foreign 1");
    assertThat(page.locator(".cloud text").count()).isEqualTo(200);
    assertThat(page.locator("#sample tbody tr").count()).isEqualTo(3);
    assertThat(page.locator("main").innerText().strip()).endsWith("foreword explore texts");
    assertThat(page.locator(".licence").textContent()).contains("Mike Bostock");
    assertThat(Axe.violations(page)).isEmpty();
  }

  @Test
  void aChartShowsItsValuesOnHoverAndInATable() throws IOException {
    Page page = openTwoFiles(chromium.desktop());
    Locator figure = page.locator("#top-ngrams figure").first();
    figure.locator("summary").click();
    List<String> first = figure.locator("tbody tr:first-child > *").allInnerTexts();
    Locator bar = figure.locator("[data-tip] rect").first();
    bar.scrollIntoViewIfNeeded();
    page.evaluate("() => new Promise((done) => requestAnimationFrame(done))");
    bar.hover();
    assertThat(page.locator("#tooltip").innerText())
        .isEqualTo("Words: %s\nCount: %s\nShare: %s", first.toArray());
    assertThat(page.locator("#tooltip").isVisible()).isTrue();
  }

  @Test
  void fitsAPhoneAndPrintsWithoutControls() throws IOException {
    Page page = openTwoFiles(chromium.phone());
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    assertThat(page.locator("button:visible, summary:visible").count()).isZero();
    assertThat(page.locator("svg:visible").count()).isEqualTo(27);
  }

  @Test
  void oneWordMakesAReport() throws IOException {
    write(folder.resolve("texts/a.txt"), "owls");
    Page page = open(chromium.desktop(), Explorer.create());
    assertThat(page.locator(".cloud text").allTextContents()).containsExactly("owls");
    assertThat(page.locator("#distinctive").innerText()).contains("There is one file");
  }

  @Test
  void ofManyFilesTheReaderPicksOne() throws IOException {
    for (int file = 0; file < 6; file++) {
      write(folder.resolve("texts/" + file + ".txt"), "owls" + file + " hunt");
    }
    Page page = open(chromium.desktop(), Explorer.create());
    page.locator("#top-ngrams select").selectOption("4.txt");
    assertThat(page.locator("#top-ngrams h3").allInnerTexts())
        .containsExactly("All files", "4.txt");
    assertThat(page.locator("#top-ngrams svg").last().textContent()).contains("owls4 hunt");
  }

  @Test
  void hostileTextStaysTextInThePageAndInASavedChart() throws Exception {
    String markup = "</script><img/src=x/onerror=alert(1)>";
    String name = "slot:data $1 &amp; " + "long ".repeat(30) + ".txt";
    write(
        folder.resolve("texts").resolve(name.replace(':', ' ')),
        markup + " <!--<script> slot:data");
    write(folder.resolve("texts/b.txt"), markup + " \uFFFF 語語 हिन्दी עברית " + "w".repeat(900));
    Cleaning asItIs = Cleaning.of(TextSettings.of("en").pretokenized());
    Page page = open(chromium.desktop(), Explorer.create().cleaning(asItIs).command(markup + name));
    assertThat(page.locator("img").count()).isZero();
    assertThat(page.locator("#findings").innerText()).contains(markup);
    assertThat(page.locator("#command code").innerText()).isEqualTo(markup + name);
    Download saved = page.waitForDownload(() -> page.locator("#clouds button").first().click());
    assertThat(saved.suggestedFilename()).isEqualTo("with-stop-words.svg");
    Document svg =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(saved.path().toFile());
    assertThat(svg.getDocumentElement().getAttribute("xmlns")).endsWith("/svg");
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent())
        .isEqualTo("Word: " + markup + "\nCount: 2");
    assertThat(svg.getElementsByTagName("img").getLength()).isZero();
  }
}
