package dev.foreword.explore;

import static dev.foreword.explore.Texts.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.report.Explorer;
import dev.foreword.testkit.Axe;
import dev.foreword.testkit.Chromium;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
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
        const ticks = [...svg.querySelectorAll("[text-anchor=middle] > .tick text")];
        ticks.slice(1).forEach((tick, i) => {
          const gap = tick.getBoundingClientRect().left - ticks[i].getBoundingClientRect().right;
          if (gap < 6) faults.push(`crowds ${tick.textContent}`);
        });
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

  private static final String LONG_NAME =
      "survey_".repeat(14) + "%02d" + "_final".repeat(16) + ".txt";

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

  /** File n has n lines of filler, each of a length of its own, and three about its own owls. */
  private Page openManyFiles(Page page) throws IOException {
    for (int file = 0; file < 12; file++) {
      String text =
          ("the owls" + file + " hunt\n").repeat(3) + ("la ".repeat(file * 9) + "\n").repeat(file);
      write(folder.resolve("texts/" + LONG_NAME.formatted(file)), text);
    }
    return open(page, Explorer.create());
  }

  /** Whether a column is still at its place, and on top, once its table is scrolled to the end. */
  static boolean staysInView(Page page, String section, int column) {
    String script =
        """
        (scroll, column) => {
          const cell = scroll.querySelector("tbody tr").children[column - 1];
          cell.scrollIntoView({ block: "center" });
          const { x, y } = cell.getBoundingClientRect();
          scroll.scrollLeft = scroll.scrollWidth;
          return scroll.scrollLeft > 100 && document.elementFromPoint(x + 3, y + 3) === cell;
        }
        """;
    return (Boolean) page.locator(section + " .scroll").evaluate(script, column);
  }

  private static Download save(Page page, Locator part, String format) {
    return page.waitForDownload(() -> part.getByText("Save " + format).first().click());
  }

  private static List<String> titles(Page page, String selector) {
    return page.locator(selector + " svg").all().stream()
        .map(svg -> svg.locator(".heading").textContent())
        .toList();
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
            "statistics 0, line-lengths 3, sample 0, cleaning 1, clouds 2, top-ngrams 16,"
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
    assertThat(page.locator("#clouds svg").first().getAttribute("width"))
        .as("charts are drawn at the screen's width, and not scaled down")
        .isEqualTo("320");
    String fade = "(table) => getComputedStyle(table).maskImage";
    assertThat((String) page.locator("#sample .scroll").evaluate(fade)).contains("gradient");
    assertThat(page.locator("#coverage .table .scroll").first().evaluate(fade)).isEqualTo("none");
    assertThat(staysInView(page, "#sample", 1)).isTrue();
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    assertThat(page.locator("button:visible, summary:visible, input:visible").count()).isZero();
    assertThat(page.locator("svg:visible").count()).isEqualTo(31);
  }

  @Test
  void oneWordMakesAReport() throws IOException {
    write(folder.resolve("texts/a.txt"), "owls");
    Page page = open(chromium.desktop(), Explorer.create());
    assertThat(page.locator(".cloud text").allTextContents()).containsExactly("owls");
    assertThat(page.locator("#distinctive").innerText()).contains("There is one file");
  }

  @Test
  void onePickerChoosesTheFilesOfEverySectionAndThePrintoutNamesTheRest() throws IOException {
    Page page = openManyFiles(chromium.desktop());
    page.locator("#picker summary").click();
    page.locator("#picker button").click();
    page.getByLabel("Find a file").fill("_04_");
    page.locator("#picker label:visible").click();
    page.getByLabel("Find a file").fill("");
    page.locator("#picker label").nth(11).click();
    assertThat(Axe.violations(page)).isEmpty();
    page.keyboard().press("Escape");

    assertThat(page.locator(".menu").isVisible()).isFalse();
    assertThat((List<?>) page.evaluate(FAULTS)).isEmpty();
    for (String section : List.of("#line-lengths", "#top-ngrams", "#distinctive")) {
      List<String> titles = titles(page, section + " .comparison");
      assertThat(titles.get(0)).endsWith(LONG_NAME.formatted(4));
      assertThat(titles.get(1)).endsWith(LONG_NAME.formatted(11));
    }
    Locator charts = page.locator("#distinctive figure");
    assertThat(save(page, charts.nth(0), "SVG").suggestedFilename())
        .hasSizeLessThan(200)
        .isNotEqualTo(save(page, charts.nth(1), "SVG").suggestedFilename());
    assertThat(page.locator("main").innerText()).doesNotContain("printout");
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    assertThat(page.locator("main").innerText())
        .contains(
            "leaves out the tables behind the charts",
            "charts of 10 of the 12 files: " + LONG_NAME.formatted(0),
            "leaves out each file’s n-grams without stop words");
  }

  @Test
  void filesAreSideBySideOnOneScale() throws IOException {
    write(folder.resolve("texts/a.txt"), "owls hunt mice late\n".repeat(100));
    write(folder.resolve("texts/b.txt"), "cats nap ".repeat(60) + "\nnap cats");
    Page page = open(chromium.desktop(), Explorer.create());

    Locator words = page.locator("#top-ngrams .comparison figure");
    BoundingBox quarter = words.nth(0).locator("[data-tip] rect").first().boundingBox();
    BoundingBox half = words.nth(1).locator("[data-tip] rect").first().boundingBox();
    assertThat(half.y).isCloseTo(quarter.y, within(0.1));
    assertThat(half.width).isCloseTo(2 * quarter.width, within(0.1));
    Locator lengths = page.locator("#line-lengths .comparison figure");
    assertThat(lengths.nth(0).locator(".tick").allTextContents())
        .isEqualTo(lengths.nth(1).locator(".tick").allTextContents());
    assertThat(save(page, lengths.nth(0), "CSV").path())
        .usingCharset(UTF_8)
        .hasContent("\uFEFFfrom,to,lines,percent\n0,24,100,100");
  }

  @Test
  void titlesAndSavedFilesSayWhetherStopWordsWereRemoved() throws IOException {
    write(folder.resolve("texts/a.txt"), "The barn owls hunt.\n".repeat(3));
    write(folder.resolve("texts/b.txt"), "A cat naps.");
    Page page =
        open(
            chromium.desktop(),
            Explorer.create().cleaning(Cleaning.of("en").with(Step.STOP_WORDS)));

    assertThat(titles(page, ":is(#coverage, #laws, #once, #collocations, #distinctive)"))
        .isNotEmpty()
        .allMatch(title -> title.contains(", without stop words"));
    Locator figures = page.locator("#top-ngrams figure");
    assertThat(save(page, figures.nth(2), "SVG").suggestedFilename())
        .isEqualTo("bigrams-with-stop-words-all-files.svg");
    assertThat(figures.nth(2).textContent()).contains("the barn");
    assertThat(figures.nth(3).textContent()).contains("without stop").doesNotContain("the barn");
    Locator byFile = page.locator("#top-ngrams .comparison");
    assertThat(byFile.innerText()).doesNotContain("the barn").contains("none in b.txt");
    page.locator("fieldset").getByLabel("with stop words").check();
    assertThat(byFile.innerText()).contains("Bigrams, with stop words", "the barn");
  }

  @Test
  void darkModeIsLegibleAndLeavesPrintAndSavedChartsLight() throws IOException {
    Page page = openTwoFiles(chromium.desktop());
    Locator cloud = page.locator("#clouds figure").first();
    Path light = save(page, cloud, "SVG").path();
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));

    assertThat(Axe.violations(page)).isEmpty();
    BufferedImage shown = ImageIO.read(new ByteArrayInputStream(cloud.locator("svg").screenshot()));
    assertThat(brightness(shown)).isLessThan(80);
    assertThat(brightness(page, ".cloud text")).isGreaterThan(150);
    assertThat(save(page, cloud, "SVG").path()).hasSameBinaryContentAs(light);
    assertThat(light).content(UTF_8).doesNotContain("var(");
    Download png = save(page, cloud, "PNG");
    assertThat(png.suggestedFilename()).isEqualTo("word-cloud-with-stop-words.png");
    BufferedImage saved = ImageIO.read(png.path().toFile());
    assertThat(saved.getWidth()).isEqualTo(1380);
    assertThat(brightness(saved)).isBetween(200.0, 250.0);
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    assertThat(brightness(page, ".cloud text")).isLessThan(100);
  }

  /** The mean of the green channel, from 0 to 255. */
  private static double brightness(BufferedImage image) {
    int width = image.getWidth();
    int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    return Arrays.stream(pixels).map(pixel -> (pixel >> 8) & 0xFF).average().orElseThrow();
  }

  private static int brightness(Page page, String shape) {
    String green = "(shape) => Number(getComputedStyle(shape).fill.split(',')[1])";
    return (Integer) page.locator(shape).first().evaluate(green);
  }

  @Test
  void aSavedTableIsSafeInASpreadsheet() throws IOException {
    write(folder.resolve("texts/=1+1"), "=1+1 =1+1 =1+1 a;=2 a;=2 \"é,\"");
    Cleaning asItIs = Cleaning.of(TextSettings.of("en").pretokenized());
    Page page = open(chromium.desktop(), Explorer.create().cleaning(asItIs));

    assertThat(Files.readString(save(page, page.locator("#clouds"), "CSV").path()))
        .isEqualTo("\uFEFFword,count\r\n'=1+1,3\r\n\"a;=2\",2\r\n\"\"\"é,\"\"\",1\r\n");
    Download statistics = save(page, page.locator("#statistics"), "CSV");
    assertThat(statistics.suggestedFilename()).isEqualTo("statistics.csv");
    assertThat(Files.readAllLines(statistics.path()).get(1)).startsWith("'=1+1,30,1,6,");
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
    assertThat(saved.suggestedFilename()).isEqualTo("word-cloud-with-stop-words.svg");
    Document svg =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(saved.path().toFile());
    assertThat(svg.getDocumentElement().getAttribute("xmlns")).endsWith("/svg");
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent())
        .isEqualTo("Word: " + markup + "\nCount: 2");
    assertThat(svg.getElementsByTagName("img").getLength()).isZero();
  }
}
