package dev.foreword.text;

import static dev.foreword.text.Inputs.assertRefused;
import static dev.foreword.text.Inputs.compress;
import static dev.foreword.text.Inputs.join;
import static dev.foreword.text.Inputs.raw;
import static dev.foreword.text.Inputs.read;
import static dev.foreword.text.Inputs.trickle;
import static dev.foreword.text.Inputs.write;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.decode.Decoding;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
  private static final String TEXT = "caf\u00E9 \u043C\u0438\u0440 \uD83D\uDE80\r\nnext\rlast";

  @TempDir Path folder;

  private Corpus file(byte[] bytes) throws IOException {
    return Corpus.of(write(folder.resolve("a.txt"), bytes));
  }

  private static Corpus pipe(byte[] bytes) {
    return Corpus.of("standard input", trickle(bytes, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "red fox\u001A ran\ngood\0 morning\n",
        "a\r\n\r\nb\rc\n\nno final line end",
        "a\0",
        "good\0 morning a\0",
        "one\0two\0three\0four\0five\0six\0seven\0eight\0nine\0ten\0eleven\0",
        "log\n\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0restarted\n",
        "the\0 a\1b\1c\1d\1e\1f\1g\1h\1i\1j\n",
        "\u001B[1mbold\u001B[0m",
        "BZh is no archive, and %PDF-1.4 is no document",
        ""
      })
  void textComesOutUnchanged(String text) throws IOException {
    assertThat(read(file(text.getBytes(UTF_8)))).isEqualTo(text);
    assertThat(read(pipe(text.getBytes(UTF_8)))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void byteOrderMarkDecidesAndIsRemoved(String encoding) throws IOException {
    byte[] bytes = ("\uFEFF" + TEXT).getBytes(encoding);
    assertThat(read(file(bytes))).isEqualTo(TEXT);
    assertThat(read(file(bytes).withEncoding(Charset.forName("windows-1252")))).isEqualTo(TEXT);
    assertThat(read(Decoding.UTF_8.reader("keys", trickle(bytes, 1)))).isEqualTo(TEXT);
    assertThat(read(file("\uFEFF".getBytes(encoding)))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void wideTextWithoutMarkNeedsItsEncodingNamed(String encoding) throws IOException {
    String russian = "\u043F\u0440\u0438\u0432\u0435\u0442 \u043C\u0438\u0440\n";
    String hindi = "\u0928\u092E\u0938\u094D\u0924\u0947 ".repeat(9);
    for (String text : List.of("hi\n", "owls hunt mice\n".repeat(999), russian, hindi)) {
      byte[] bytes = text.getBytes(encoding);
      String advice = "set the corpus's encoding to " + encoding;
      assertRefused(() -> CorpusAccess.files(file(bytes)), "a.txt", advice);
      assertRefused(() -> CorpusAccess.files(file(bytes).skippingInvalid()), advice);
      assertRefused(
          () -> read(Decoding.UTF_8.reader("keys", new ByteArrayInputStream(bytes))), advice);
      assertThat(read(file(bytes).withEncoding(Charset.forName(encoding)))).isEqualTo(text);
    }
  }

  @Test
  void wrongByteOrderIsRefused() throws IOException {
    Corpus corpus = file("owls hunt".getBytes(UTF_16LE)).withEncoding(UTF_16);
    assertRefused(() -> CorpusAccess.files(corpus), "encoding to UTF-16LE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void invalidBytesStopWithFileAndLine(String end) throws IOException {
    for (String bad : List.of("caf\u00E9 au lait", "\u00ED\u00A0\u00BD", "cut \u00E2\u0080")) {
      byte[] bytes = raw(("fine" + end + end).repeat(20_000) + bad);
      assertRefused(
          () -> read(file(bytes)), "a.txt, line 40001:", "withEncoding", "skippingInvalid");
      assertRefused(() -> read(file(compress("gz", bytes))), "a.txt, line 40001:");
      assertRefused(() -> read(pipe(bytes)), "standard input, line 40001:");
    }
  }

  @Test
  void namedEncodingIsUsed() throws IOException {
    Corpus corpus = file(raw("caf\u00E9 au lait")).withEncoding(Charset.forName("windows-1252"));
    assertThat(read(corpus)).isEqualTo("caf\u00E9 au lait");
  }

  @Test
  void skippedBytesAreDroppedAndCountedOnce() throws IOException {
    Corpus corpus = file(raw("caf\u00E9 au \u00ED\u00A0\u00BDlait\u00C3")).skippingInvalid();
    assertThat(corpus.skippedBytes()).isZero();
    assertThat(read(CorpusAccess.writingTo(corpus, folder.resolve("out"))))
        .isEqualTo("caf au lait");
    assertThat(corpus.skippedBytes()).isEqualTo(5);
    read(corpus);
    assertThat(corpus.skippedBytes()).isEqualTo(5);
  }

  @Test
  void skippingALoneSurrogateKeepsTheLetterBehindIt() throws IOException {
    Corpus corpus = pipe(raw("\u00FF\u00FEa\0=\u00D8b\0")).skippingInvalid();
    assertThat(read(corpus)).isEqualTo("ab");
    assertThat(corpus.skippedBytes()).isEqualTo(2);
  }

  @Test
  void dialogueNeverWaitsForMoreThanHasArrived() throws IOException {
    var keys = new Keyboard();
    var lines = new BufferedReader(Decoding.UTF_8.reader("keys", keys));
    assertThat(lines.ready()).isFalse();
    keys.type("\n");
    assertThat(lines.readLine()).isEmpty();
    keys.type("\u00C3");
    assertThat(lines.ready()).isFalse();
    keys.type("\u00A9\nb\n");
    assertThat(lines.ready()).isTrue();
    assertThat(lines.readLine()).isEqualTo("\u00E9");
    assertThat(lines.ready()).isTrue();
    assertThat(lines.readLine()).isEqualTo("b");
    assertThat(lines.ready()).isFalse();
    keys.type("good\n\u00FF\n");
    assertThat(lines.readLine()).isEqualTo("good");
    assertRefused(lines::readLine, "keys, line 5: 0xFF");
  }

  @Test
  void pipedCorpusGivesEachLineAsItArrives() throws IOException {
    var keys = new Keyboard();
    keys.type("first\n");
    var lines = new BufferedReader(CorpusAccess.files(Corpus.of("keys", keys)).get(0).open());
    assertThat(lines.readLine()).isEqualTo("first");
    keys.type("second\n");
    assertThat(lines.readLine()).isEqualTo("second");
  }

  @Test
  void anySplitOfBytesAndReadsGivesTheSameText() throws IOException {
    var random = new Random(1);
    int[] rare = {'\n', 0xE9, 0x2019, 0x43C, 0x1F680};
    for (int round = 0; round < 40; round++) {
      var text = new StringBuilder();
      int rarity = 1 << random.nextInt(10);
      for (int i = random.nextInt(100_000); i > 0; i--) {
        text.appendCodePoint(random.nextInt(rarity) == 0 ? rare[random.nextInt(5)] : 'a' + i % 26);
      }
      byte[] bytes = text.toString().getBytes(UTF_8);
      var got = new StringBuilder();
      char[] buffer = new char[1 << 17];
      try (Reader reader =
          round % 2 == 0
              ? CorpusAccess.files(file(bytes)).get(0).open()
              : Decoding.UTF_8.reader("keys", trickle(bytes, 1 + random.nextInt(999)))) {
        int widest = 1 << random.nextInt(17);
        for (int n = 0; n >= 0; n = reader.read(buffer, 3, 1 + random.nextInt(widest))) {
          got.append(buffer, 3, n);
        }
      }
      assertThat(got.toString()).isEqualTo(text.toString());
    }
  }

  @Test
  void lineOf200MegabytesStreams() throws IOException {
    long length = 200_000_000;
    long[] served = {0};
    var line =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("read byte by byte");
          }

          @Override
          public int read(byte[] buffer, int offset, int wanted) {
            int count = (int) Math.min(wanted, length - served[0]);
            Arrays.fill(buffer, offset, offset + count, (byte) 'a');
            served[0] += count;
            return count == 0 ? -1 : count;
          }
        };
    long total = 0;
    long mostHeld = 0;
    try (Reader reader = CorpusAccess.files(Corpus.of("line", line)).get(0).open()) {
      char[] buffer = new char[1 << 15];
      for (int n = 0; n >= 0; n = reader.read(buffer)) {
        total += n;
        mostHeld = Math.max(mostHeld, served[0] - total);
      }
    }
    assertThat(total).isEqualTo(length);
    assertThat(mostHeld).isLessThan(1 << 20);
  }

  /** Fails where a real keyboard would make the reader wait. */
  private static final class Keyboard extends ByteArrayInputStream {
    Keyboard() {
      super(new byte[0]);
    }

    void type(String bytes) {
      buf = join(buf, raw(bytes));
      count = buf.length;
    }

    @Override
    public synchronized int read(byte[] buffer, int offset, int length) {
      assertThat(available()).as("bytes typed but not yet read").isPositive();
      return super.read(buffer, offset, length);
    }
  }
}
