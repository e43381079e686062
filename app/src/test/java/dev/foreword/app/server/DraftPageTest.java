package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Page;
import dev.foreword.testkit.Axe;
import dev.foreword.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The drafts that the browser keeps, across tabs and visits. */
class DraftPageTest {
  @RegisterExtension static final Chromium chromium = new Chromium();
  private static TestServer server;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    server = new TestServer(folder).start();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void draftSurvivesClosingTheTab() {
    WritingPage writer =
        WritingPage.at(chromium.desktop(), server).type("Owls hunt").closeAndReturn();

    assertThat(writer.has("Owls hunt^").page().locator("#privacy"))
        .containsText("This browser keeps each draft until you clear it.");
  }

  @Test
  void draftIsStoredWhileTheTypingGoesOn() {
    Page page = chromium.desktop();
    page.clock().install(new Clock.InstallOptions().setTime(0));
    WritingPage writer = WritingPage.at(page, server);
    page.clock().pauseAt(600_000);
    for (String letter : List.of("O", "w", "l", "s", "y")) {
      writer.type(letter);
      page.clock().runFor(150);
    }

    assertThat(writer.storage()).contains("Owl");
  }

  @Test
  void eachTabHasItsOwnDraftAndAllCanBeReached() {
    WritingPage first = WritingPage.at(chromium.desktop(), server).type("One");
    WritingPage second = first.newTab().has("^").type("Two");
    WritingPage third = second.duplicateTab().has("Two^").type(" more");
    first.reload().has("One^");
    second.reload().has("Two^");
    third.reload().has("Two more^");

    third.button("Open One").click();
    assertThat(third.toast()).containsText("open in another tab");
    assertThat(Axe.violations(third.page())).isEmpty();
    first.page().close();
    second.page().close();
    third = third.closeAndReturn().has("Two more^");
    third.button("Open One").click();
    third.has("One^").button("Open Two").click();
    third.has("Two^").button("New draft").click();
    assertThat(third.has("^").page().locator("#drafts li")).hasCount(3);
  }

  @Test
  void tabsWithoutLocksDoNotOverwriteEachOther() {
    Page page = chromium.desktop();
    page.context().addInitScript("delete Navigator.prototype.locks");
    WritingPage first = WritingPage.at(page, server).type("One").reload();
    WritingPage second = first.newTab().type(" two");

    first.type(" three").reload().has("One three^");
    second.reload().has("One two^");
  }

  @Test
  void clearingRemovesTheDraftFromStorageAndCanBeUndone() {
    WritingPage writer =
        WritingPage.at(chromium.desktop(), server).type("My secret.\nMore").reload();
    assertThat(writer.storage()).contains("secret");

    writer.button("Clear").click();
    assertThat(writer.has("^").storage()).doesNotContain("secret");
    writer.button("Undo").click();
    writer.has("My secret.\nMore^").reload().has("My secret.\nMore^").button("Clear").click();
    assertThat(writer.closeAndReturn().has("^").storage()).doesNotContain("secret");
  }

  @Test
  void draftInSessionStorageIsTakenOver() {
    Page page = chromium.desktop();
    page.navigate(server.address() + "health");
    page.evaluate(
        """
        sessionStorage.draft = JSON.stringify({ text: "Owls hunt", marks: "TTTTTtsss", caret: 4, scroll: 0 })
        """);

    WritingPage writer = WritingPage.at(page, server).has("Owls^ hunt");
    assertThat(page.evaluate("sessionStorage.draft")).isNull();
    assertThat(writer.closeAndReturn().has("Owls^ hunt").page().locator("#saved"))
        .containsText("3 keystrokes saved");
  }

  @Test
  void fullStorageIsReportedAndKeepsTheEarlierDraft() {
    WritingPage writer = WritingPage.at(chromium.desktop(), server).type("Owls hunt").reload();
    writer
        .page()
        .evaluate(
            """
            for (let size = 1 << 22; size > 0; size >>= 1) {
              try { localStorage["other" + size] = "x".repeat(size); } catch {}
            }
            """);

    writer.paste(" mice".repeat(20));
    assertThat(writer.toast()).containsText("cannot keep this draft");
    assertThat(writer.storage()).contains("Owls hunt");
  }
}
