package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import dev.foreword.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Typing, and taking suggestions. */
class WritingPageTest {
  @RegisterExtension static final Chromium chromium = new Chromium();
  private static final String UNDO = "ControlOrMeta+z";
  private static final String REDO = "ControlOrMeta+Shift+z";
  private static TestServer server;
  private Page page;
  private WritingPage writer;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    server = new TestServer(folder).start();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void open() {
    page = chromium.desktop();
    writer = WritingPage.at(page, server);
  }

  @Test
  void tabTakesTheGhostAndTheSavingIsCounted() {
    writer
        .type("Thanks for the mar")
        .seesGhost("malade")
        .press("Tab")
        .has("Thanks for the marmalade ^");

    assertThat(page.locator("#saved")).hasText("6 keystrokes saved · 24%");
  }

  @Test
  void stoppingAfterAWordShowsTheNextOne() {
    writer
        .type("Thanks for the")
        .seesGhost(" marmalade")
        .press("Tab")
        .has("Thanks for the marmalade ^");
  }

  @Test
  void wholeWordThatMayGoOnHasBothReadingsInTheBar() {
    writer.type("Thanks for the let").seesGhost("ter").pick("us").has("Thanks for the let us ^");
  }

  @Test
  void typoIsShownAsAWholeWordAndCorrected() {
    writer
        .type("Thanks for the mramal")
        .seesGhost("marmalade")
        .press("Tab")
        .has("Thanks for the marmalade ^");
  }

  @Test
  void nextWordFollowsANumberOrACommaWithASpace() {
    writer.type("Owls hunt 3").ready().press("Tab").type("x,").ready().press("Tab");

    assertThat(writer.area()).hasValue(Pattern.compile("^Owls hunt 3 [a-z]+ x, [a-z]+ $"));
  }

  @Test
  void numberKeysPickFromTheBar() {
    String modifier = page.locator("#modifier").textContent();

    writer.type("Thanks for the ").ready().press(modifier + "+2").has("Thanks for the letter ^");
  }

  @Test
  void pickInsideAWordReplacesAllOfIt() {
    writer.type("a green door").press("ArrowLeft", 7).ready();
    assertThat(writer.ghost()).isHidden();
    writer.pick("great").has("a great ^door");
    writer.type(",").has("a great, ^door");
  }

  @Test
  void pickBeforePunctuationAddsNoSpace() {
    writer.type("for the mar.").press("ArrowLeft").pick("marmalade").has("for the marmalade^.");
  }

  @Test
  void ghostInsideTheTextCoversNoneOfItsLine() {
    writer.type("Owls ").seesGhost("hunt");
    BoundingBox inLine = writer.ghost().boundingBox();

    writer.type("hu mice").press("ArrowLeft", 5).seesGhost("hunt");
    assertThat(writer.ghost().boundingBox().y).isGreaterThanOrEqualTo(inLine.y + inLine.height);
  }

  @Test
  void punctuationTakesThePlaceOfTheAutomaticSpace() {
    writer.type("\"Owls hu").seesGhost("nt").press("Tab").type("?!\"").has("\"Owls hunt?!\" ^");
    writer.type(" Owl").seesGhost("s").press("Tab").type("'").has("\"Owls hunt?!\" Owls'^");
    writer.type(" mic").seesGhost("e").press("Tab", "Enter").has("\"Owls hunt?!\" Owls' mice\n^");
  }

  @Test
  void dashHasASpaceOnBothSidesOrOnNeither() {
    writer.type("Owls hu").seesGhost("nt").press("Tab").type("- x").has("Owls hunt - x^");
    writer.type(" -").ready().press("Tab").type("x--").ready().press("Tab");

    assertThat(writer.area()).hasValue(Pattern.compile("^Owls hunt - x - \\w+ x--\\w+ $"));
  }

  @Test
  void wordTouchesAnOpeningQuoteButNotAClosingOne() {
    writer.type("„Owls“").ready().press("Tab").type("“").ready().press("Tab");

    assertThat(writer.area()).hasValue(Pattern.compile("^„Owls“ \\w+ “\\w+ $"));
  }

  @Test
  void typedSpaceIsLeftAlone() {
    writer.type("Owls hu").seesGhost("nt").press("Tab").type(" !").has("Owls hunt !^");
  }

  @Test
  void acceptingIsOneStepOfUndoAndRedo() {
    writer.type("Owls hu").seesGhost("nt").press("Tab").type("m").has("Owls hunt m^");
    writer.press(UNDO).has("Owls hunt ^").press(UNDO).has("Owls hu^");
    assertThat(page.locator("#saved")).hasText("0 keystrokes saved");

    writer.press(REDO).has("Owls hunt ^");
    assertThat(page.locator("#saved")).containsText("2 keystrokes saved");
  }

  @Test
  void undoTakesBackARunOfTypingAndNotOneLetter() {
    writer
        .type("Owls ")
        .seesGhost("hunt")
        .press("Tab")
        .type("mi")
        .ready()
        .type("ce a")
        .ready()
        .type("t");

    writer.press(UNDO).has("Owls hunt ^");
  }

  @Test
  void undoPutsTheCaretBackWhereItWas() {
    writer.type("Owls ").seesGhost("hunt").press("Tab", UNDO).has("Owls ^");
    writer
        .type("a green door")
        .press("ArrowLeft", 7)
        .pick("great")
        .press(UNDO)
        .has("Owls a gre^en door");
  }

  @Test
  void tabIsNoTrap() {
    writer.press("Tab");
    assertThat(writer.area()).not().isFocused();

    writer.press("Shift+Tab").type("Owls ").seesGhost("hunt").press("Escape");
    assertThat(writer.ghost()).isHidden();
    writer.press("Tab", "Shift+Tab", "Tab").has("Owls ^");
    assertThat(writer.button("hunt")).isFocused();

    writer.press("Enter").has("Owls hunt ^");
    assertThat(writer.area()).isFocused();
  }

  @Test
  void inputMethodIsLeftAloneWhileItComposes() {
    CDPSession device = page.context().newCDPSession(page);
    writer.type("Owls ").seesGhost("hunt");

    compose(device, "hu");
    assertThat(writer.ready().ghost()).isHidden();
    compose(device, "ふくろう");
    page.keyboard().insertText("梟");
    writer.has("Owls 梟^");
  }

  @Test
  void barWorksForKeyboardsThatComposeEveryWord() {
    writer.type("Owls ");
    compose(page.context().newCDPSession(page), "hu");

    writer.pick("hunt").has("Owls hunt ^").type("m").has("Owls hunt m^");
  }

  @Test
  void lateReplyDoesNotOverwriteANewerOne() {
    List<Route> held = writer.type("Owls").ready().holdFirst("**/api/complete");
    writer.type(" ");
    page.waitForCondition(() -> held.size() == 1);
    writer.type("hunt ").seesGhost("mice");

    page.waitForResponse(
        it -> it.request().equals(held.get(0).request()), () -> held.get(0).resume());
    page.evaluate("() => new Promise((done) => setTimeout(done, 200))");
    assertThat(writer.ghost().textContent()).isEqualTo("mice");
  }

  @Test
  void lettersAppearWhileNoSuggestionComes() {
    page.route("**/api/complete", held -> {});

    writer.type("Owls hunt").has("Owls hunt^");
    assertThat(page.locator("#bar")).hasAttribute("aria-busy", "true");
  }

  @Test
  void longTextSendsOnlyItsTailAndKeepsTheGhostAtTheCaret() {
    writer.type("Owls ").seesGhost("hunt");
    double left = writer.ghost().boundingBox().x;
    writer
        .press("ControlOrMeta+a")
        .paste(("A great door and a green door. ".repeat(20) + "\n\n").repeat(60))
        .type("Owls");

    Request request =
        page.waitForRequest(it -> it.postData().contains("Owls \""), () -> writer.type(" "));
    assertThat(request.postData()).hasSizeLessThan(1700);
    BoundingBox ghost = writer.seesGhost("hunt").ghost().boundingBox();
    assertThat(ghost.x).isCloseTo(left, within(1.0));
    writer.press("ControlOrMeta+Home");
    page.waitForCondition(
        () -> writer.area().evaluate("area => area.scrollTop < 100").equals(true));
    writer.press("ControlOrMeta+End").seesGhost("hunt");
    page.waitForFunction(
        "() => document.querySelector('#ghost').offsetTop < document.querySelector('#text').clientHeight");
    ghost = writer.ghost().boundingBox();
    // The ghost is on the last line, which ends where the area's padding starts.
    Number lineMiddle =
        (Number)
            writer
                .area()
                .evaluate(
                    """
        (area) => {
          const { paddingBottom, lineHeight } = getComputedStyle(area);
          const end = area.getBoundingClientRect().top + area.scrollHeight - area.scrollTop;
          return end - parseFloat(paddingBottom) - parseFloat(lineHeight) / 2;
        }
        """);
    assertThat(ghost.y + ghost.height / 2).isCloseTo(lineMiddle.doubleValue(), within(2.0));
  }

  private static void compose(CDPSession device, String text) {
    String state =
        "{text: '%s', selectionStart: %d, selectionEnd: %2$d}".formatted(text, text.length());
    device.send("Input.imeSetComposition", JsonParser.parseString(state).getAsJsonObject());
  }
}
