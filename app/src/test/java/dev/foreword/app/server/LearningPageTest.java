package dev.foreword.app.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.foreword.testkit.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page teaches a profile. The browser's clock is wound forward in place of waiting. */
class LearningPageTest {
  @RegisterExtension static final Chromium chromium = new Chromium();
  private final List<String> sent = new ArrayList<>();
  @TempDir Path folder;
  private TestServer server;
  private Page page;
  private WritingPage writer;

  @BeforeEach
  void open() throws IOException {
    server = new TestServer(folder).withProfile().start();
    page = chromium.desktop();
    page.clock().install();
    page.context()
        .onRequest(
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
    writer = WritingPage.at(page, server);
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void finishedSentenceIsLearnedAndSuggested() {
    writer.type("We met Zorblat. Then we met Zor");
    assertThat(sentAfter(12)).containsExactly("We met Zorblat.");

    writer.type("b").seesGhost("lat");
    assertThat(page.locator("#ranking li").first()).containsText("yours");
  }

  @Test
  void sentenceIsLearnedOnceThroughReloadUndoAndMoves() {
    writer.type("We met Zorblat today.");
    assertThat(sentAfter(12)).hasSize(1);

    writer.reload().press("Backspace", 21).has("^").press("ControlOrMeta+z");
    assertThat(writer.area()).hasValue("We met Zorblat today.");
    writer
        .press("ControlOrMeta+a", "ControlOrMeta+x")
        .type("Hello there. ")
        .press("ControlOrMeta+v");
    assertThat(sentAfter(12)).containsExactly("We met Zorblat today.", "Hello there.");
    assertThat(wordsHeld()).isEqualTo(6);
  }

  @Test
  void fixedOrAddedNameReplacesTheLearnedSentence() throws IOException {
    writer.type("We met Zorblta.");
    sentAfter(12);
    assertThat(names()).containsExactly("Zorblta");

    writer.reload().press("ArrowLeft", "Backspace", "Backspace").type("at");
    sentAfter(12);
    assertThat(names()).containsExactly("Zorblat");

    writer.type(" and Zorina");
    sentAfter(12);
    assertThat(names()).containsExactlyInAnyOrder("Zorblat", "Zorina");
    assertThat(wordsHeld()).isEqualTo(5);

    writer.press("Backspace", 11);
    sentAfter(12);
    assertThat(names()).containsExactly("Zorblat");
    assertThat(wordsHeld()).isEqualTo(3);
  }

  @Test
  void splitAndJoinedSentencesAreHeldOnce() {
    writer.type("Owls hunt mice run.");
    sentAfter(12);
    writer.press("ArrowLeft", 10).type(".");
    assertThat(sentAfter(12)).endsWith("Owls hunt.", "mice run.");
    assertThat(wordsHeld()).isEqualTo(4);

    writer.press("Backspace");
    assertThat(sentAfter(12)).hasSize(4).endsWith("Owls hunt mice run.");
    assertThat(wordsHeld()).isEqualTo(4);
  }

  @Test
  void messageThatIsCutOrTypedOverStaysLearned() throws IOException {
    writer.type("We met Zorblat.").press("ControlOrMeta+a", "ControlOrMeta+x").has("^");
    writer.type("We saw Zorina.");
    sentAfter(12);
    writer.press("ControlOrMeta+a").type("We left.");

    assertThat(sentAfter(12)).containsExactly("We met Zorblat.", "We saw Zorina.", "We left.");
    assertThat(names()).containsExactlyInAnyOrder("Zorblat", "Zorina");
  }

  @Test
  void clearedDraftIsNotLearnedUnlessItIsBroughtBack() {
    writer.type("We met Zorblat.").button("Clear").click();
    assertThat(sentAfter(12)).isEmpty();
    assertThat(writer.toast()).hasText("Cleared the draft. Undo");

    writer.button("Undo").click();
    assertThat(writer.area()).hasValue("We met Zorblat.");
    assertThat(sentAfter(12)).containsExactly("We met Zorblat.");
    writer.button("Clear").click();
    assertThat(writer.toast()).containsText("keeps what it had already learned");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void clearingWhileTheServerIsAwayDropsWhatWasWaitingUnlessItIsUndone(boolean undone) {
    writer.type("We met Zorblat.").ready();
    server.stop();
    writer.button("Copy").click();
    assertThat(page.locator("#trouble")).containsText("not answering");
    writer.button("Clear").click();
    assertThat(writer.has("^").storage()).doesNotContain("Zorblat");
    if (undone) {
      writer.button("Undo").click();
      page.clock().fastForward(1000);
    }
    server.start();
    assertThat(page.locator("#trouble")).isEmpty();
    sentAfter(12);

    assertThat(wordsHeld()).isEqualTo(undone ? 3 : 0);
  }

  @Test
  void duplicatedTabLearnsOnlyWhatIsWrittenInIt() throws IOException {
    writer.type("We met Zorblta. We saw");
    writer = writer.duplicateTab().type(" Zorina.");
    assertThat(sentAfter(12)).containsExactlyInAnyOrder("We met Zorblta.", "We saw Zorina.");

    writer.press("ArrowLeft", 16).press("Backspace", 2).type("at");
    sentAfter(12);
    assertThat(names()).containsExactlyInAnyOrder("Zorblat", "Zorina");
    assertThat(wordsHeld()).isEqualTo(6);
  }

  @Test
  void sentenceFinishedJustBeforeClosingIsLearnedOnReturn() {
    writer = writer.type("We met Zorblat.").closeAndReturn();
    assertThat(sentAfter(12)).containsExactly("We met Zorblat.");

    writer = writer.closeAndReturn();
    assertThat(sentAfter(12)).hasSize(1);
  }

  @Test
  void requestWhoseAnswerNeverCameIsRepeatedAndLearnedOnce() {
    List<Route> held = writer.holdFirst("**/api/learn");
    writer.type("We met Zorblat.").button("Copy").click();
    page.waitForCondition(() -> held.size() == 1);
    assertThat(held.get(0).fetch().status()).isEqualTo(200);

    assertThat(sentAfter(70)).containsExactly("We met Zorblat.", "We met Zorblat.");
    assertThat(wordsHeld()).isEqualTo(3);
  }

  @Test
  void textGoesOnlyToTheProfileThatItWasTypedUnder() throws IOException {
    restartWith(null, "stores nothing");
    assertThat(page.locator(".forget:visible")).hasCount(0);
    writer.type("We met Zorblat. ");
    assertThat(sentAfter(12)).isEmpty();

    restartWith("first", "Your profile learns");
    writer.reload().type("We saw Zorina. ");
    restartWith(null, "stores nothing");
    restartWith("second", "Your profile learns");
    writer.type("We know Zorro. ").reload();
    assertThat(sentAfter(12)).containsExactly("We know Zorro.");
    assertThat(names()).containsExactly("Zorro");

    restartWith(null, "stores nothing");
    restartWith("first", "Your profile learns");
    assertThat(sentAfter(12)).containsExactly("We know Zorro.", "We saw Zorina.");
    assertThat(names()).containsExactly("Zorina");
  }

  @Test
  void fullProfileSaysThatOldTextWasDropped() {
    // A profile holds two million tokens, and the end of a sentence is one of them.
    server.profile().learn("a b c d e f g h i\n".repeat(200_000));
    writer.type("We met Zorblat.").button("Save").click();

    assertThat(writer.toast())
        .containsText(Pattern.compile("its oldest [\\d,]+ words were dropped"));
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
    writer.type("See you tomorow\n").press("ArrowLeft", 3).type("r");
    assertThat(sentAfter(12)).as("while the caret is on a line with no final mark").isEmpty();
    writer.press("End").type(".");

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

    writer.press("ControlOrMeta+a", "Delete").paste("for now.");
    assertThat(sentAfter(12)).as("though it was typed once").hasSize(2);
  }

  @Test
  void abbreviationsAndNumbersDoNotFinishASentenceButALineEndDoes() {
    writer.type("Ask Dr. Oak about 3.50 in the U.S. ");
    assertThat(sentAfter(12)).isEmpty();
    writer.type("today\n");

    assertThat(sentAfter(12)).containsExactly("Ask Dr. Oak about 3.50 in the U.S. today");
  }

  @Test
  void sentencesEndAsInTheModelsLanguage() throws IOException {
    server.close();
    server = new TestServer(folder, "de").withProfile("german").start();
    writer = WritingPage.at(page, server).type("Das kostet ca. ");
    sentAfter(12);
    writer.type("zehn Euro. Am 3. Mai in der Zorstr. hier. Gut.");
    writer = writer.duplicateTab();

    assertThat(sentAfter(12))
        .containsExactly(
            "Das kostet ca.",
            "Das kostet ca. zehn Euro.",
            "Am 3. Mai in der Zorstr. hier.",
            "Gut.");
    assertThat(wordsHeld()).isEqualTo(12);
    assertThat(server.post("/api/predict", "{\"text\": \"Das kostet ca.\"}").words())
        .startsWith("zehn");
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
    page.clock().fastForward(1000);
    page.clock().fastForward(11_000);
    assertThat(page.locator("#trouble")).containsText("not answering");
    server.start();
    assertThat(page.locator("#trouble")).isEmpty();
    sentAfter(12);

    assertThat(names()).containsExactly("Zorblat");
  }

  /** Restarts the server, and waits for the idle page's privacy line to follow. */
  private void restartWith(String profile, String privacy) {
    server.stop();
    server.withProfile(profile).start();
    page.clock().fastForward(2000);
    assertThat(page.locator("#privacy")).containsText(privacy);
    writer.ready();
  }

  private int wordsHeld() {
    return server.profile().info().words();
  }

  /** The names that only the profile can have supplied. */
  private List<String> names() throws IOException {
    return server.post("/api/complete", "{\"text\": \"met Zor\", \"k\": 20}").words().stream()
        .filter(word -> word.startsWith("Zor"))
        .toList();
  }

  /** All that has been sent to be learned, once this many seconds have passed. */
  private List<String> sentAfter(int seconds) {
    Page tab = writer.ready().page();
    // The first step lets the page see the text, and the second lets it stand.
    tab.clock().fastForward(1000);
    tab.clock().fastForward((seconds - 1) * 1000L);
    tab.waitForFunction(
        "() => Object.values(localStorage).every((draft) => !draft.includes('\"queue\":[{'))");
    return List.copyOf(sent);
  }
}
