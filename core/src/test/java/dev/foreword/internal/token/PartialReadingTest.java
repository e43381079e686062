package dev.foreword.internal.token;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.Progress;
import dev.foreword.internal.input.Chunker;
import dev.foreword.testing.RandomText;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading a text in chunks, or only its tail, gives what reading all of it gives. */
class PartialReadingTest {
  private static final TextSettings ENGLISH = TextSettings.of("en");

  /** The size of the chunks of {@link Chunker#withSmallChunks}. */
  private static final int CHUNK = 2 * Tokenizer.MAX_RUN_LENGTH;

  @ParameterizedTest
  @EnumSource(TextSettings.Tokens.class)
  void tailGivesTheLastTokens(TextSettings.Tokens tokens) {
    Random random = new Random(1);
    for (int i = 0; i < 8000; i++) {
      TextSettings settings = new TextSettings(i % 4 == 0 ? "fi" : "en", tokens);
      String text =
          RandomText.messy(random, 20)
              + (i % 2 == 0 ? "\n" : "")
              + RandomText.messy(random, random.nextInt(40));
      int wanted = random.nextInt(6);
      Recorder all = new Recorder(settings).read(text);
      Recorder tail =
          new Recorder(settings)
              .read(text.substring(Tokenizer.tailStart(text, text.length(), wanted)));
      assertThat(last(tail, wanted, tokens)).as(text).isEqualTo(last(all, wanted, tokens));
      assertThat(tail.tokenizer.atSentenceStart())
          .as(text)
          .isEqualTo(all.tokenizer.atSentenceStart());
    }
  }

  @Test
  void tailOfAHugeTextIsShort() {
    for (String piece : List.of("owls hunt ", "a", " ", "! ")) {
      String text = piece.repeat(1_000_000);
      assertThat(text.length() - Tokenizer.tailStart(text, text.length(), 4)).isLessThan(100_000);
    }
  }

  @Test
  void messyLineSpansChunks() {
    assertChunksAgree(RandomText.messy(new Random(2), 500_000));
  }

  /** Each padding moves the cut to another place in the phrase. */
  @ParameterizedTest
  @ValueSource(
      strings = {"No. 5, no. Go! ", "etc. The, \" Go.\" ", "😀 ! ) ", "Go,\r\n", "\u001B[1mGo! "})
  void cutMayFallAnywhere(String phrase) {
    for (int padding = 0; padding < phrase.length(); padding++) {
      assertChunksAgree(" ".repeat(padding) + phrase.repeat(CHUNK / phrase.length() + 2));
    }
  }

  @Test
  void whiteSpaceOrOneWordMayFillWholeChunks() {
    for (String filler : List.of(" ", "a")) {
      for (String start : List.of("", "owls ", "Go! ", "No. ")) {
        assertChunksAgree(start + filler.repeat(2 * CHUNK + 7) + " The end");
        assertChunksAgree(start + filler.repeat(CHUNK - start.length()));
      }
    }
  }

  /** What a model sees of the end. Words alone must be enough where punctuation is passed over. */
  private static List<String> last(Recorder read, int count, TextSettings.Tokens kind) {
    List<String> seen =
        read.tokens.stream()
            .filter(token -> kind != TextSettings.Tokens.WORDS || !isPunctuation(token))
            .toList();
    return seen.subList(Math.max(0, seen.size() - count), seen.size());
  }

  private static boolean isPunctuation(String token) {
    return !token.equals(Recorder.END) && token.codePoints().noneMatch(Character::isLetter);
  }

  private static void assertChunksAgree(String text) {
    Recorder whole = new Recorder(ENGLISH).read(text + "\n");
    Recorder pieces = new Recorder(ENGLISH);
    try (Chunker chunker = Chunker.withSmallChunks(Corpus.ofText(text), Progress.SILENT)) {
      for (Chunk chunk = new Chunk(); chunker.next(chunk); ) {
        // A new tokenizer, as any thread may get any chunk.
        new Tokenizer(Language.of("en"), ENGLISH.tokens(), pieces).read(chunk);
      }
    }
    assertThat(pieces.tokens.equals(whole.tokens)).as("the same tokens").isTrue();
    assertThat(pieces.leading.equals(whole.leading)).as("the same leading words").isTrue();
  }
}
