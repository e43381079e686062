package dev.foreword.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.app.command.suggest.LineAnswers;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LineAnswersTest {
  private final StringWriter out = new StringWriter();

  @Test
  void aCrlfThatArrivesInHalvesEndsOneLine() throws IOException {
    Reader trickle =
        new FilterReader(new StringReader("a\r\nb\r\r\nc\n\rd")) {
          @Override
          public int read(char[] into, int offset, int length) throws IOException {
            return super.read(into, offset, 1);
          }
        };

    LineAnswers.write(trickle, line -> "<" + line + ">", out);

    assertThat(out).hasToString("<a>\n<b>\n<>\n<c>\n<>\n<d>\n");
  }

  @Test
  void onlyTheEndOfAHugeLineIsHeld() throws IOException {
    LineAnswers.write(new StringReader("la ".repeat(2_000_000) + "end\n"), line -> line, out);

    assertThat(out.toString().length()).isBetween(1_000_000, 2_000_000);
    assertThat(out.toString().endsWith(" la end\n")).isTrue();
  }

  @Test
  void longAnswersAreWrittenBeforeManyPileUp() throws IOException {
    String reply = "w".repeat(19_999);
    AtomicInteger answered = new AtomicInteger();
    AtomicInteger mostHeld = new AtomicInteger();

    LineAnswers.write(
        new StringReader("\n".repeat(500)),
        line -> {
          int held = answered.incrementAndGet() - out.getBuffer().length() / 20_000;
          mostHeld.accumulateAndGet(held, Math::max);
          return reply;
        },
        out);

    assertThat(out.getBuffer().length()).isEqualTo(500 * 20_000);
    assertThat(mostHeld).hasValueLessThan(100);
  }
}
