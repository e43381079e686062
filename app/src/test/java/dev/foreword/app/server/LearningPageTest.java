package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import dev.foreword.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the page teaches a profile. The browser's clock is wound forward in place of waiting. */
class LearningPageTest {
  @RegisterExtension static final Chromium chromium = new Chromium();
  private final List<String> sent = new ArrayList<>();
  @TempDir Path folder;
  private Served server;
  private Page page;
  private Writer writer;

  @BeforeEach
  void open() throws IOException {
    server = new Served(folder).withProfile().start();
    page = chromium.desktop();
    page.clock().install();
    page.onRequest(
        request -> {
          if (request.url().endsWith("/api/learn")) {
            String text =
                JsonParser.parseString(request.postData())
                    .getAsJsonObject()
                    .get("text")
                    .getAsString();
            text.lines().map(String::strip).filter(line -> !line.isEmpty()).forEach(sent::add);
          }
        });
    writer = Writer.at(page, server);
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void finishedSentenceIsLearnedAndCanBeForgotten() {
    writer.type("We met Zorblat. Then we met Zor");
    assertThat(sentAfter(12)).containsExactly("We met Zorblat.");

    writer.type("b").seesGhost("lat").button("Forget Zorblat").click();
    assertThat(page.locator("#toast")).containsText("Forgot “Zorblat”");
    assertThat(page.locator("#toast")).containsText("foreword allow");
    assertThat(writer.choice("Zorblat")).hasCount(0);
  }

  @Test
  void doubleClickForgetsOneWord() {
    writer.type("Thanks for the ").ready().button("Forget marmalade").click();
    assertThat(writer.button("Forget marmalade")).hasCount(0);
    page.mouse().down(new Mouse.DownOptions().setClickCount(2));
    page.mouse().up(new Mouse.UpOptions().setClickCount(2));
    writer.area().focus();
    writer.type("l").ready();

    assertThat(page.requests()).filteredOn(it -> it.url().endsWith("/forget")).hasSize(1);
  }

  @Test
  void sentenceIsLearnedOnceThroughReloadUndoEditsAndMoves() {
    writer.type("We met Zorblat today.");
    assertThat(sentAfter(12)).hasSize(1);

    writer.reload().press("Backspace", 21).has("^").press("ControlOrMeta+z");
    assertThat(writer.area()).hasValue("We met Zorblat today.");
    writer.press("End").press("ArrowLeft", 7).type(" again").press("End");
    writer
        .press("ControlOrMeta+a", "ControlOrMeta+x")
        .type("Hello there. ")
        .press("ControlOrMeta+v");
    assertThat(sentAfter(12)).containsExactly("We met Zorblat today.", "Hello there.");
  }

  @Test
  void sameWordsWrittenAgainAreANewSentence() {
    writer.type("Thanks, Zoe. ");
    sentAfter(12);
    writer.type("Thanks, Zoe. ");

    assertThat(sentAfter(12)).containsExactly("Thanks, Zoe.", "Thanks, Zoe.");
  }

  @Test
  void sentenceRemovedMomentsLaterIsNeverSentEvenAcrossAReload() {
    writer.type("It stays. My secret. ");
    assertThat(sentAfter(3)).isEmpty();
    writer.reload().press("Backspace", 11);

    assertThat(sentAfter(12)).containsExactly("It stays.");
  }

  @Test
  void correctedSentenceIsLearnedAsItEndsUp() {
    writer.type("See you tomorow.").press("ArrowLeft", 3).type("r");
    assertThat(sentAfter(12)).as("while the caret is in it").isEmpty();
    writer.press("End");

    assertThat(sentAfter(12)).containsExactly("See you tomorrow.");
  }

  @Test
  void sentenceThatUndoBringsBackIsStillLearned() {
    writer.type("It came back.").press("ControlOrMeta+a", "Delete", "ControlOrMeta+z", "End");

    assertThat(sentAfter(12)).containsExactly("It came back.");
  }

  @Test
  void pastedTextIsLeftOut() {
    writer
        .paste("Someone else wrote this. ")
        .type("The key is ")
        .paste("hunter2")
        .type(" for now.");

    assertThat(sentAfter(12)).containsExactly("The key is", "for now.");
  }

  @Test
  void abbreviationsAndNumbersDoNotFinishASentenceButALineEndDoes() {
    writer.type("Ask Dr. Oak about 3.50 in the U.S. ");
    assertThat(sentAfter(12)).isEmpty();
    writer.type("today\n");

    assertThat(sentAfter(12)).containsExactly("Ask Dr. Oak about 3.50 in the U.S. today");
  }

  @Test
  void copyingLearnsAtOnce() {
    writer.type("All done. Not this");
    page.waitForResponse("**/api/learn", () -> writer.button("Copy").click());

    assertThat(sentAfter(12)).containsExactly("All done.");
  }

  @Test
  void sentenceThatCouldNotBeSentIsLearnedWhenTheServerIsBack() throws IOException {
    writer.type("We met Zorblat.").ready();
    server.stop();
    page.clock().runFor(12_000);
    assertThat(page.locator("#trouble")).containsText("not answering");
    server.start();
    assertThat(page.locator("#trouble")).isEmpty();
    sentAfter(12);

    assertThat(server.post("/api/complete", "{\"text\": \"met Zor\"}").words()).contains("Zorblat");
  }

  @Test
  void withoutAProfileNothingIsSentToBeLearned() throws IOException {
    try (Served plain = new Served(folder).start()) {
      writer = Writer.at(page, plain).type("We met Zorblat. ");

      assertThat(sentAfter(12)).isEmpty();
      assertThat(page.locator(".forget:visible")).hasCount(0);
    }
  }

  /** All that has been sent to be learned, once this many seconds have passed. */
  private List<String> sentAfter(int seconds) {
    writer.ready();
    page.clock().runFor(seconds * 1000L);
    page.evaluate("() => fetch('health')");
    page.waitForCondition(
        () ->
            page.requests().stream()
                .allMatch(
                    it ->
                        !it.url().endsWith("/learn")
                            || it.response() != null
                            || it.failure() != null));
    return List.copyOf(sent);
  }
}
