package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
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

/** Forgetting words in the page, and getting them back. */
class ForgettingPageTest {
  @RegisterExtension static final Chromium chromium = new Chromium();
  private TestServer server;
  private Page page;
  private WritingPage writer;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    server = new TestServer(folder).withProfile().start();
    server.profile().learn("We met Zorblat. I like Zorblat.");
    page = chromium.desktop();
    writer = WritingPage.at(page, server);
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void undoBringsBackEveryUse() {
    forgetZorblat();
    assertThat(writer.choice("Zorblat")).hasCount(0);
    assertThat(page.locator("#rules li")).containsText("Zorblat forgotten");
    assertThat(Axe.violations(page)).isEmpty();

    writer.press("Tab", "Enter");
    assertThat(writer.toast()).hasText("“Zorblat” is back, with 2 uses of it.");
    assertThat(page.locator("#rules li")).hasCount(0);
    assertThat(writer.choice("Zorblat")).isVisible();
    assertThat(server.profile().info().words()).isEqualTo(6);
  }

  @Test
  void listRestoresAnEarlierWordEvenAfterAReload() {
    forgetZorblat();
    writer.area().fill("Thanks for the ");
    writer.button("Forget marmalade").click();
    assertThat(writer.toast()).containsText("Forgot “marmalade”. It will not be suggested.");

    writer.reload().button("Restore Zorblat").click();
    assertThat(writer.toast()).containsText("“Zorblat” is back, with 2 uses of it.");
  }

  @Test
  void repeatedPressForgetsOneWord() {
    writer.type("Thanks for the ").ready().button("Forget marmalade").click();
    assertThat(writer.button("Forget marmalade")).hasCount(0);
    page.mouse().down(new Mouse.DownOptions().setClickCount(2));
    page.mouse().up(new Mouse.UpOptions().setClickCount(2));

    writer.button("Forget letter").focus();
    writer.press("Enter", 2);
    assertThat(writer.button("Forget letter")).hasCount(0);
    writer.press("Enter", 2).area().focus();
    writer.type("l").ready();

    assertThat(page.requests()).filteredOn(it -> it.url().endsWith("/forget")).hasSize(2);
    assertThat(server.profile().info().forgottenWords()).isEqualTo(2);
  }

  @Test
  void afterARestartUndoSaysThatTheErasedTextIsGone() {
    forgetZorblat();
    server.stop();
    server.start();
    writer.button("Undo").click();

    assertThat(writer.toast()).containsText("What was erased does not come back.");
    assertThat(server.profile().info().forgottenWords()).isZero();
  }

  @Test
  void afterARestartAnUnlistedWordCanBeUnblocked() {
    forgetZorblat();
    server.stop();
    server.start();
    writer.reload();
    assertThat(page.locator("#rules")).containsText("1 word is not shown");
    assertThat(Axe.violations(page)).isEmpty();

    Locator field = page.getByLabel("Word to unblock");
    field.fill("Zorina");
    field.press("Enter");
    assertThat(writer.toast()).hasText("“Zorina” was not on the list.");
    field.fill("Zorblat");
    field.press("Enter");
    assertThat(writer.toast()).containsText("What was erased does not come back.");
    assertThat(server.profile().info().forgottenWords()).isZero();
  }

  @Test
  void blockedWordIsListedAndCanBeTakenOff() {
    server.profile().block(List.of("marmalade"));
    writer.reload().type("Thanks for the ").seesGhost("letter");
    assertThat(page.locator("#rules li")).containsText("marmalade blocked");

    writer.button("Unblock marmalade").click();
    assertThat(writer.choice("marmalade")).isVisible();
    assertThat(page.locator("#rules")).containsText("None.");
  }

  private void forgetZorblat() {
    writer.type("met Zorb").seesGhost("lat").button("Forget Zorblat").click();
    assertThat(writer.toast()).containsText("Forgot “Zorblat”, and erased 2 uses of it");
  }
}
