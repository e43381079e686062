package dev.foreword.explore;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.explore.stats.LineLengths;
import dev.foreword.explore.stats.TextStats;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatsTest {
  @TempDir Path folder;

  private static TextStats of(String text) {
    return CorpusStats.of(Texts.piped(text)).total();
  }

  private static List<Long> counts(TextStats stats) {
    return List.of(stats.lines(), stats.words(), stats.characters(), stats.longestLine());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void lineEndsChangeOnlyTheSize(String end) {
    String text = String.join(end, "red fox", "", "café 🦊 ran");
    for (String whole : List.of(text, text + end)) {
      TextStats stats = of(whole);
      assertThat(counts(stats)).containsExactly(3L, 5L, 17L, 10L);
      assertThat(stats.bytes()).isEqualTo(whole.getBytes(UTF_8).length);
      assertThat(stats.meanLine()).isCloseTo(17 / 3.0, within(1e-9));
      assertThat(stats.sdLine()).isCloseTo(5.131601, within(1e-6));
    }
  }

  @Test
  void nulIsSkippedAndOtherControlsAreSpace() {
    assertThat(counts(of("red\u001Afox ran\ngood\0 mor\0ning \0")))
        .containsExactly(2L, 5L, 24L, 13L);
  }

  @Test
  void invisibleMarksMakeNoWordAndUnicodeSpacesSplit() {
    assertThat(of("a\u00A0b \u200B co\u00ADop\u3000d").words()).isEqualTo(4);
  }

  @Test
  void aWordOfAMillionLettersIsMeasuredWhole() {
    assertThat(counts(of("é".repeat(1_000_000) + "\nb")))
        .containsExactly(2L, 2L, 1_000_001L, 1_000_000L);
  }

  @Test
  void anEmptyFileIsARowOfZeros() throws IOException {
    Texts.write(folder.resolve("a.txt"), "");
    Texts.write(folder.resolve("b.txt"), "one two\n");
    CorpusStats stats = CorpusStats.of(Corpus.of(folder));
    TextStats empty = stats.files().get(0);
    assertThat(counts(empty)).containsOnly(0L);
    assertThat(List.of(empty.meanLine(), empty.sdLine())).containsOnly(0.0);
    assertThat(counts(stats.total())).containsExactly(1L, 2L, 7L, 7L);
  }

  @Test
  void theSizeIsThatOfTheUnpackedBytes() throws IOException {
    Path packed = folder.resolve("a.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      out.write("\uFEFFone two\n".getBytes(UTF_16LE));
    }
    TextStats stats = CorpusStats.of(Corpus.of(packed)).total();
    assertThat(stats.bytes()).isEqualTo(18);
    assertThat(stats.characters()).isEqualTo(7);
  }

  @Test
  void agreesWithPlainStringMethodsOnRandomText() {
    Random random = new Random(4);
    List<String> pieces = List.of("a", "bc", " ", "\t", "é", "語", "🦊", "\n", "\r\n", "\r");
    StringBuilder text = new StringBuilder();
    random.ints(400_000, 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
    String all = text.toString();
    var lengths = all.lines().mapToLong(line -> line.codePoints().count()).summaryStatistics();
    assertThat(counts(of(all)))
        .containsExactly(
            lengths.getCount(),
            (long) all.strip().split("\\s+", -1).length,
            lengths.getSum(),
            lengths.getMax());
  }

  @Test
  void distanceIsTheLargestGapBetweenTheDistributions() {
    LineLengths lengths = of("a\nbb\nccc\ndddd").lineLengths();
    assertThat(lengths.distanceTo(lengths)).isZero();
    assertThat(lengths.distanceTo(of("ccc\ndddd").lineLengths())).isEqualTo(0.5);
    assertThat(lengths.distanceTo(of("eeeee").lineLengths())).isEqualTo(1);
  }
}
