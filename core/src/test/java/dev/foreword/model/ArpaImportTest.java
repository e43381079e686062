package dev.foreword.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.foreword.ForewordException;
import dev.foreword.testing.ModelInvariants;
import dev.foreword.text.Corpus;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArpaImportTest {
  /** A probability and five back-off weights, each rounded by up to 0.05%. */
  private static final double ROUNDING = 0.0013;

  private static final String CLEAN =
      """
      \\data\\
      ngram 1=6
      ngram 2=4
      ngram 3=2

      \\1-grams:
      -2\t<unk>\t0
      -99\t<s>\t-0.5
      -0.7\t</s>\t0
      -0.6\towls\t-0.25
      -0.65\thunt\t-0.3
      -0.75\tmice\t0.1

      \\2-grams:
      -0.2\t<s> owls\t-0.15
      -0.3\towls hunt\t-0.35
      -0.4\thunt mice\t0
      -0.9\tmice </s>\t0

      \\3-grams:
      -0.05\t<s> owls hunt
      0\towls hunt mice

      \\end\\
      """;

  @TempDir Path folder;

  static Stream<Arguments> dialects() {
    return Stream.of(
        arguments("CRLF", CLEAN.replace("\n", "\r\n")),
        arguments("CR", CLEAN.replace("\n", "\r")),
        arguments("no last line end", CLEAN.strip()),
        arguments("a byte order mark", "\uFEFF" + CLEAN),
        arguments("spaces for tabs", CLEAN.replace("\t", "  ").replace("\n", " \n ")),
        arguments("tabs for spaces", CLEAN.replace(" ", "\t")),
        arguments("no empty lines", CLEAN.replace("\n\n", "\n")),
        arguments("empty lines everywhere", CLEAN.replace("\n", "\n\n")),
        arguments("padded counts", CLEAN.replace("ngram ", "ngram  ").replace("=", "=         ")),
        arguments(
            "a description of the format first",
            "Data start at \\data\\\nngram 1=nr  # how many\n\\1-grams:\np wd bo\n\\end\\\n"
                + CLEAN),
        arguments("text after the end", CLEAN + "made on Monday\n\u001A"),
        arguments("<UNK>", CLEAN.replace("<unk>", "<UNK>")),
        arguments("<S>", CLEAN.replace("s>", "S>")),
        arguments("-inf", CLEAN.replace("-99", "-inf")),
        arguments("-1.#INF", CLEAN.replace("-99", "-1.#INF")),
        arguments("KenLM's 0 for <s>", CLEAN.replace("-99", "0")),
        arguments("back-offs left out", CLEAN.replace("\t0\n", "\n")),
        arguments("a back-off on the top order", CLEAN.replace("hunt mice\n", "hunt mice\t-0.2\n")),
        arguments("a back-off on </s>", CLEAN.replace("</s>\t0", "</s>\t-99.999")),
        arguments("rounding past 0", CLEAN.replace("\n0\t", "\n2.3e-08\t")),
        arguments(
            "other notations",
            CLEAN
                .replace("-0.05", "-5E-02")
                .replace("-0.4", "-.4")
                .replace("\t0.1", "\t+0.1")
                .replace("-0.9", "-0.90000000000000000000001")),
        arguments(
            "n-grams across sentences",
            CLEAN
                .replace("2=4", "2=6")
                .replace("3=2", "3=4")
                .replace("\\2-grams:", "\\2-grams:\n-1\t<s> <s>\t-1\n0\t</s> <s>\t-1")
                .replace("\\3-grams:", "\\3-grams:\n-1\t<s> <s> owls\n-1\tmice </s> owls")),
        arguments(
            "an n-gram twice",
            CLEAN.replace("3=2", "3=3").replace("\n\n\\end", "\n-3\t<s> owls hunt\n\\end")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("dialects")
  void aDialectGivesTheSameModel(String name, String text) throws IOException {
    assertThat(text).isNotEqualTo(CLEAN);
    assertThat(bytes(Corpus.ofText(text), 2)).isEqualTo(bytes(Corpus.ofText(CLEAN), 2));
  }

  @Test
  void compressionEncodingAndPipesChangeNothing() throws IOException {
    byte[] expected = bytes(Corpus.ofText(CLEAN), 1);
    Path file = Files.write(folder.resolve("a.arpa.gz"), gzip(CLEAN));
    assertThat(bytes(Corpus.of(file), 1)).isEqualTo(expected);
    assertThat(bytes(piped(gzip(CLEAN)), 1)).isEqualTo(expected);
    assertThat(bytes(piped(CLEAN.getBytes(UTF_16)), 1)).isEqualTo(expected);
  }

  @Test
  void scoresAreProbabilitiesPlusBackoffs() throws IOException {
    assertScore(CLEAN, "<s> owls hunt", -0.05);
    assertScore(CLEAN, "<s> owls mice", -0.15 + -0.25 + -0.75);
    assertScore(CLEAN, "hunt mice owls", 0.1 + -0.6);
    assertScore(CLEAN, "<s> voles", -0.5 + -2);
    assertScore(CLEAN, "hunt mice </s>", -0.9);
  }

  @Test
  void aMissingPrefixKeepsItsNgram() throws IOException {
    String text = CLEAN.replace("-0.2\t<s> owls\t-0.15\n", "").replace("2=4", "2=3");
    assertScore(text, "<s> owls hunt", -0.05);
    assertScore(text, "<s> owls", -0.5 + -0.6);
  }

  @Test
  void aMissingSuffixIsAddedAtItsBackedOffProbability() throws IOException {
    String text = CLEAN.replace("-0.4\thunt mice\t0\n", "").replace("2=4", "2=3");
    assertScore(text, "hunt mice", -0.3 + -0.75);
    assertThat(imported(text).info().orders().get(1).ngrams()).isEqualTo(4);
  }

  @Test
  void zeroAndAMissingUnknownWordGetTheSmallestProbability() throws IOException {
    double smallest = -48 * Math.log10(2);
    assertScore(CLEAN.replace("-2\t<unk>\t0\n", "").replace("1=6", "1=5"), "voles", smallest);
    assertScore(CLEAN.replace("-0.75", "-99"), "mice", smallest);
    assertScore(CLEAN.replace("-0.25", "-inf"), "owls owls", smallest + -0.6);
  }

  @Test
  void anEmptySectionMayBeThereOrNot() throws IOException {
    String declared = CLEAN.replace("3=2\n", "3=2\nngram 4=0\n");
    assertThat(bytes(Corpus.ofText(declared.replace("\\end", "\\4-grams:\n\\end")), 1))
        .isEqualTo(bytes(Corpus.ofText(declared), 1));
    assertScore(declared, "<s> owls hunt mice", 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void anyNgramsScoreAsInAPlainTable(int order) throws IOException {
    PlainArpa arpa = PlainArpa.random(new Random(order), order, 12, 300);
    Model model = imported(arpa.text());
    assertThat(model.info().order()).isEqualTo(order);
    ModelInvariants.of(model).searchesExactly().predictsExactly();
    arpa.assertSameScores(model, ROUNDING);
  }

  @Test
  void aFileOfManyBlocksGivesOneModelForAnyThreadsAndLeavesNothingBehind() throws IOException {
    PlainArpa arpa = PlainArpa.random(new Random(7), 4, 60, 30_000);
    String text = arpa.text();
    byte[] model = bytes(Corpus.ofText(text), 1);
    assertThat(bytes(Corpus.ofText(text.replace("\n", "\r\n")), 5)).isEqualTo(model);
    assertThat(folder.toFile().list()).containsExactly("model.fwm");
    arpa.assertSameScores(Model.open(folder.resolve("model.fwm")), ROUNDING);
  }

  @Test
  void theFirstFaultOfALargeFileIsReported() {
    String[] lines = PlainArpa.random(new Random(7), 4, 60, 20_000).text().split("\n", -1);
    Arrays.fill(lines, 30_000, lines.length - 3, "oops");
    assertRefused(piped(String.join("\r\n", lines).getBytes(ISO_8859_1)), "line 30001: 'oops'");
  }

  static Stream<Arguments> damage() {
    return Stream.of(
        arguments(CLEAN.replace("2=4", "2=5"), "line 20: line 3 declares 5 2-grams, but they end"),
        arguments(CLEAN.replace("2=4", "2=3"), "line 18: line 3 declares 3 2-grams, but here is"),
        arguments(CLEAN.replace("3=2", "3=9000000"), "line 4: it declares 9000000 3-grams, more"),
        arguments(CLEAN.replace("3=2", "3=" + "9".repeat(30)), "line 4: it declares 999"),
        arguments(CLEAN.replace("3=2", "3=-2"), "line 4: expected 'ngram 3=COUNT'"),
        arguments(CLEAN.replace("ngram 2=4\n", ""), "line 3: expected 'ngram 2=COUNT'"),
        arguments(
            CLEAN.replace("ngram 3=2\n", ""), "line 19: by the counts after \\data\\, '\\end\\'"),
        arguments(CLEAN.replace("\\2-grams", "\\3-grams"), "line 14: by the counts"),
        arguments(CLEAN.replace("\\end\\\n", ""), "line 23: the file ends here, without \\end\\"),
        arguments(CLEAN.substring(0, CLEAN.indexOf("nt mice\t")), "line 17: the file ends here"),
        arguments(CLEAN + CLEAN, "line 25: '\\data\\' comes after \\end\\"),
        arguments(CLEAN.replace("-0.4", "-0,4"), "line 17: '-0,4' is not a log probability"),
        arguments(CLEAN.replace("-0.4", "nan"), "line 17: 'nan' is not a log probability"),
        arguments(CLEAN.replace("-0.4", "0.4"), "line 17: '0.4' is not a log probability"),
        arguments(CLEAN.replace("-0.4", "-"), "line 17: '-' is not a log probability"),
        arguments(CLEAN.replace("-0.4", "-4f"), "line 17: '-4f' is not a log probability"),
        arguments(CLEAN.replace("-0.35", "1e999"), "line 16: '1e999' follows a 2-gram"),
        arguments(CLEAN.replace("-0.35", "-0.35 -1"), "line 16: '-1' follows a 2-gram and its"),
        arguments(CLEAN.replace("owls hunt mice", "owls hunt"), "line 22: a 3-gram belongs here"),
        arguments(CLEAN.replace("hunt mice\t", "hunt voles\t"), "line 17: 'voles' is not among"),
        arguments(CLEAN.replace("\tmice\t", "\tmi\0ce\t"), "line 12: the word 'mi?ce' holds a NUL"),
        arguments(CLEAN.replace("\tmice\t", "\t" + "m".repeat(20_000) + "\t"), "line 12: the word"),
        arguments(CLEAN.replace("-0.4", "4".repeat(300_000)), "line 17: it is over 262144"),
        arguments(
            CLEAN.replace("3=2", "3=2\nngram 4=1\nngram 5=1\nngram 6=1\nngram 7=1"),
            "line 8: the model has 7-grams, and Foreword's highest order is 6"),
        arguments("iARPA\n" + CLEAN, "line 1: this is one of IRSTLM's own formats"),
        arguments("qARPA 3 256 256 256\n" + CLEAN, "line 1: this is one of IRSTLM's own formats"),
        arguments("\\data\\\n\\end\\\n", "line 2: no unigrams are declared"),
        arguments("Owls hunt mice.\n", "is not an ARPA file"),
        arguments("", "is not an ARPA file"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("damage")
  void damageIsRefusedWithItsLine(String text, String message) {
    assertRefused(Corpus.ofText(text), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"mmap lm http://kheafield.com/code format version 5\n\0", "blmt 2  9  14\n9\n"})
  void anotherToolsBinaryModelIsNamed(String start) {
    assertRefused(piped(start.getBytes(ISO_8859_1)), "binary language model");
  }

  @Test
  void wordsThatLookAlikeToAHashStayApart() throws IOException {
    // The first two have one digest, and so have the last two.
    List<String> words = List.of("ab", "`\u00E2", "\u043C\u0438\u0440", "\u043C\u0439\u04C0");
    String text = "\\data\\\nngram 1=4\nngram 2=4\n\\1-grams:\n";
    String bigrams = "\\2-grams:\n";
    for (int i = 0; i < words.size(); i++) {
      text += "-9 " + words.get(i) + "\n";
      bigrams += -i + " ab " + words.get(i) + "\n";
    }
    for (int i = 0; i < words.size(); i++) {
      assertScore(text + bigrams + "\\end\\", "ab " + words.get(i), -i);
    }
  }

  @Test
  void aHugeCountInAPipeAllocatesNothing() {
    byte[] text = CLEAN.replace("1=6", "1=100000000").getBytes(ISO_8859_1);
    assertRefused(piped(text), "line 14: line 2 declares 100000000 1-grams");
  }

  @Test
  void aDamagedChecksumAndInvalidBytesAreRefused() throws IOException {
    byte[] packed = gzip(CLEAN + "\n".repeat(600_000));
    packed[packed.length - 6] ^= 1;
    assertRefused(piped(packed), "damaged");
    assertRefused(piped(CLEAN.replace("mice", "micé").getBytes(ISO_8859_1)), "line 12: 0xE9");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-15, -20, -36.5, 6, 20})
  void extremeBackoffWeightsAreKept(double log) throws IOException {
    assertScore(CLEAN.replace("owls\t-0.25", "owls\t" + log), "owls mice", log - 0.75);
    assertScore(CLEAN.replace("hunt\t-0.35", "hunt\t" + log), "owls hunt owls", log - 0.3 - 0.6);
  }

  @Test
  void tinyProbabilitiesAreKept() throws IOException {
    assertScore(CLEAN.replace("-0.75\tmice", "-25\tmice"), "mice", -25);
    assertScore(CLEAN.replace("-0.4\thunt mice", "-30\thunt mice"), "hunt mice", -30);
  }

  @Test
  void aSuffixThatIsAddedKeepsItsTinyProbability() throws IOException {
    String text =
        CLEAN
            .replace("0\towls hunt mice", "0\towls hunt owls")
            .replace("hunt\t-0.3\n", "hunt\t-10\n")
            .replace("-0.6\towls", "-10\towls");
    assertScore(text, "hunt owls", -20);
  }

  @Test
  void aValueThatNoModelHoldsIsRefused() {
    assertRefused(Corpus.ofText(CLEAN.replace("owls\t-0.25", "owls\t-60")), "line 10");
    assertRefused(Corpus.ofText(CLEAN.replace("-0.4\t", "-50\t")), "write -99 for zero");
  }

  @Test
  void aFailureLeavesTheEarlierModel() throws IOException {
    byte[] earlier = bytes(Corpus.ofText(CLEAN), 1);
    assertThatThrownBy(() -> bytes(Corpus.ofText(CLEAN.replace("\\end\\", "")), 1))
        .hasMessageContaining("cut short");
    assertThat(folder.resolve("model.fwm")).hasBinaryContent(earlier);
  }

  private void assertRefused(Corpus arpa, String message) {
    assertThatThrownBy(() -> bytes(arpa, 3))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining(message);
    assertThat(folder).isEmptyDirectory();
  }

  private void assertScore(String text, String ngram, double expected) throws IOException {
    assertThat(PlainArpa.logProbability(imported(text), List.of(ngram.split(" ", -1))))
        .isCloseTo(expected, within(ROUNDING));
  }

  private Model imported(String text) throws IOException {
    return PlainArpa.imported(Arpa.create(), text, folder);
  }

  private byte[] bytes(Corpus arpa, int threads) throws IOException {
    Path model = folder.resolve("model.fwm");
    Arpa.create().threads(threads).importModel(arpa, model);
    return Files.readAllBytes(model);
  }

  private static Corpus piped(byte[] bytes) {
    return Corpus.of("standard input", new ByteArrayInputStream(bytes));
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(text.getBytes(ISO_8859_1));
    }
    return packed.toByteArray();
  }
}
