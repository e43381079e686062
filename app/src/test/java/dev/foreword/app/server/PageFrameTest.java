package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import dev.foreword.testkit.Axe;
import dev.foreword.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** All that surrounds the typing: the draft, the panel, the server's absence, and access. */
class PageFrameTest {
  @RegisterExtension static final Chromium chromium = new Chromium();
  private TestServer server;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    server = new TestServer(folder).withProfile();
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void draftSurvivesAReloadWithItsCaretAndCount() {
    WritingPage writer = WritingPage.at(chromium.desktop(), server.start());

    writer.type("Owls ").seesGhost("hunt").press("Tab").type("mice").press("ArrowLeft");
    writer.reload().has("Owls hunt mic^e");
    assertThat(writer.page().locator("#saved")).containsText("4 keystrokes saved");
  }

  @Test
  void draftCanBeCopiedAndSaved() {
    Page page = chromium.desktop();
    page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
    WritingPage writer = WritingPage.at(page, server.start()).type("Un café\nnoir");

    writer.button("Copy").click();
    assertThat(page.locator("#toast")).hasText("Copied.");
    assertThat(page.evaluate("navigator.clipboard.readText()")).isEqualTo("Un café\nnoir");
    Download download = page.waitForDownload(() -> writer.button("Save").click());
    assertThat(download.path()).hasContent("Un café\nnoir");
    assertThat(download.suggestedFilename()).endsWith(".txt");
  }

  @Test
  void panelShowsTheTopTenWithTheirContextsAndTheModel() {
    Page page = chromium.desktop();
    WritingPage.at(page, server.start()).type("Thanks for the ").seesGhost("marmalade");

    Locator rows = page.locator("#ranking li:visible");
    assertThat(rows).hasCount(10);
    assertThat(rows.first()).containsText("marmalade after “Thanks for the”");
    assertThat(rows.first()).containsText("%");
    assertThat(page.locator("#model-info")).containsText("Kneser-Ney");
    assertThat(page.locator("#spoken")).hasText("Suggestion: marmalade");
  }

  @Test
  void markupInTheTextAndInTheModelsNameStaysText() {
    Page page = chromium.desktop();
    String markup = "</textarea><img src=x onerror=alert(1)>";
    WritingPage.at(page, server.start())
        .type(markup + "\n" + markup)
        .reload()
        .has(markup + "\n" + markup + "^");

    assertThat(page.locator("#model-info")).containsText(TestServer.NAME);
    assertThat(page.locator("img")).hasCount(0);
  }

  @Test
  void lostServerIsAMessageAndTheTextStays() {
    Page page = chromium.desktop();
    WritingPage writer = WritingPage.at(page, server.start()).type("Owls").ready();

    server.stop();
    writer.type(" hunt ");
    assertThat(page.getByText("The server is not answering")).isVisible();
    assertThat(writer.has("Owls hunt ^").ghost()).isHidden();
    assertThat(Axe.violations(page)).isEmpty();

    server.start();
    writer.seesGhost("mice");
    assertThat(page.locator("#trouble")).isEmpty();
  }

  @Test
  void tokenComesFromTheAddressAndLeavesIt() {
    Page page = chromium.desktop();
    page.navigate(server.withToken("sesame").start().address() + "#token=sesame");

    new WritingPage(page).ready().reload().type("Owls ").seesGhost("hunt");
    assertThat(page).hasURL(server.address());
  }

  @Test
  void tokenIsKeptForLaterVisitsUntilItChanges() {
    Page page = chromium.desktop();
    page.navigate(server.withToken("sesame").start().address() + "#token=sesame");
    page = new WritingPage(page).ready().closeAndReturn().page();
    assertThat(page.locator("#privacy")).containsText("and the server's token");

    page.navigate(server.address() + "#token=barley");
    assertThat(page.locator("#trouble")).containsText("not the server's token");
    new WritingPage(page).reload();

    server.stop();
    server.withToken("rye").start();
    assertThat(page.locator("#trouble")).containsText("token has changed");
    assertThat(page.locator("#privacy")).containsText("is not learned");
    page.navigate(server.address() + "#token=rye");
    new WritingPage(page).ready().type("Owls ").seesGhost("hunt");
  }

  @Test
  void tokenCanBeTypedIn() {
    Page page = chromium.desktop();
    page.navigate(server.withToken("sesame").start().address());
    Locator field = page.getByLabel("This server needs its token");

    field.fill("barley");
    field.press("Enter");
    assertThat(page.locator("#trouble")).containsText("not the server's token");
    assertThat(Axe.violations(page)).isEmpty();
    field.fill("sesame");
    field.press("Enter");
    new WritingPage(page).ready().type("Owls ").seesGhost("hunt");
  }

  @Test
  void phoneHasEverythingInViewAndTakesTaps() {
    Page page = chromium.phone();
    WritingPage writer =
        WritingPage.at(page, server.start()).type("Thanks for the").seesGhost(" marmalade");

    writer.choice("letter").tap();
    assertThat(writer.has("Thanks for the letter ^").area()).isFocused();
    writer.button("Details").tap();
    for (Locator part : page.locator("header button, #bar, #text, #panel").all()) {
      BoundingBox box = part.boundingBox();
      assertThat(box.x + box.width).isLessThanOrEqualTo(360);
      assertThat(box.y + box.height).isLessThanOrEqualTo(640.5);
      assertThat(box.height).isGreaterThanOrEqualTo(44);
    }
  }

  @Test
  void axeFindsNothingInLightOrDarkOnDesktopOrPhone() {
    server.start();
    for (Page page : List.of(chromium.desktop(), chromium.phone())) {
      WritingPage writer = WritingPage.at(page, server);
      assertThat(Axe.violations(page)).isEmpty();
      writer.button("Details").click();
      for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        writer.area().focus();
        writer.type("Thanks for the").seesGhost(" marmalade");
        assertThat(Axe.violations(page)).isEmpty();
        writer.button("Details").click();
        assertThat(Axe.violations(page)).isEmpty();
        writer.button("Details").click();
        writer.area().press("Enter");
      }
    }
  }
}
