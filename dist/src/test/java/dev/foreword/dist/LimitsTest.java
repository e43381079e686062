package dev.foreword.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.predict.Profile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits of docs/limits.md, each just past its value, in a process with a small heap. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LimitsTest {
  @TempDir Path folder;
  private Unpacked unpacked;

  @BeforeEach
  void unpack() throws Exception {
    unpacked = new Unpacked(folder);
    unpacked.text("a.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          train a.txt -o m --order 7 | 1 to 6
          train a.txt -o m --threads 1025 | 1 to 1024
          train a.txt -o m --memory 31999999 | too small
          train a.txt -o m --max-size 1000 | smallest
          train a.txt -o m --neural 720h1s | 720h
          train a.txt -o m --neural 0.9s | 1s
          train a.txt -o m --neural 1m --memory 399M | 400M
          tune a.txt -o m --held-out 1000001 | 1000000
          ngrams a.txt -n 6 | 1 to 5
          """)
  void anOptionPastItsLimitIsRefused(String arguments, String limit) throws Exception {
    assertRefused(arguments, limit);
  }

  @Test
  void aWordOrARunThatIsTooLongIsUnknown() throws Exception {
    String word = "a".repeat(100);
    String run = "b,".repeat(16_384 / 2);
    Files.writeString(folder.resolve("a.txt"), word + " c" + word + " " + run + " d" + run);

    assertThat(capped("ngrams a.txt -n 1 --format tsv").succeeded().out().lines().skip(1))
        .containsExactly("b\t8192", word + "\t1");
  }

  @Test
  void aLineHasNoLimit() throws Exception {
    String line = "yes 'nightingales outmanoeuvre grasshoppers' | tr '\\n' ' ' | head -c 200000000";
    unpacked.run(line + " >line.txt").succeeded();

    capped("train line.txt -o m").succeeded();
    assertThat(capped("predict -m m -k 1 nightingales").out()).isEqualTo("outmanoeuvre\n");
  }

  @Test
  void aFourthLayerOfCompressionIsRefused() throws Exception {
    unpacked.run("gzip <a.txt | gzip | gzip >3.gz && gzip <3.gz >4.gz").succeeded();

    capped("stats 3.gz").succeeded();
    assertRefused("stats 4.gz", "compress");
  }

  @Test
  void anArpaFileOfTooHighAnOrderOrCountIsRefused() throws Exception {
    String seven =
        IntStream.rangeClosed(1, 7)
            .mapToObj(n -> "ngram " + n + "=1\n")
            .collect(Collectors.joining());
    Files.writeString(folder.resolve("seven"), "\\data\\\n" + seven);
    Files.writeString(folder.resolve("words"), "\\data\\\nngram 1=134217729\n\n\\1-grams:\n");
    Files.writeString(folder.resolve("pairs"), "\\data\\\nngram 1=1\nngram 2=100000000001\n");

    assertRefused("import seven -o m", "6");
    assertRefused("import words -o m", "words");
    assertRefused("import pairs -o m", "line 3");
  }

  @Test
  void aTextTooLongForAProfileIsRefused() throws Exception {
    Files.writeString(folder.resolve("a.txt"), "owls hunt mice\n".repeat(500_000) + "too");

    assertRefused("learn --profile m a.txt", "2000000");
  }

  @Test
  void aProfileTakesNoMoreRulesThanItsLimit() throws Exception {
    try (Profile profile = Profile.open(folder.resolve("rules.fwp"))) {
      profile.block(IntStream.range(0, 100_000).mapToObj(LimitsTest::word).toList());
    }

    assertRefused("block --profile rules.fwp " + word(100_000), "100000");
  }

  @Test
  void anXzFileThatAsksForTooMuchMemoryIsRefused() throws Exception {
    // A stream's header, and that of a block whose dictionary is 384 MiB, the size after 256.
    ByteBuffer xz = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
    xz.put(HexFormat.of().parseHex("fd377a585a00"));
    for (String part : List.of("0001", "0200210121000000")) {
      byte[] bytes = HexFormat.of().parseHex(part);
      CRC32 crc = new CRC32();
      crc.update(bytes);
      xz.put(bytes).putInt((int) crc.getValue());
    }
    Files.write(folder.resolve("a.xz"), xz.array());

    assertRefused("stats a.xz", "memory");
  }

  @Test
  void aReportOnMoreFilesThanGetChartsSaysSo() throws Exception {
    for (int file = 0; file < 251; file++) {
      unpacked.text("many/" + word(file));
    }

    capped("explore many -o report.html").succeeded();
    assertThat(folder.resolve("report.html")).content(UTF_8).contains("the 250 ");
  }

  private static String word(int number) {
    return Integer.toString(number)
        .chars()
        .mapToObj(digit -> Character.toString(digit - '0' + 'a'))
        .collect(Collectors.joining("", "w", ""));
  }

  @Test
  void collectorOfTheUsersChoiceIsTheOnlyOne() throws Exception {
    for (String variable :
        "FOREWORD_JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS".split(" ", -1)) {
      Unpacked.Result result =
          unpacked.run(variable + "=-XX:+UseG1GC foreword predict -k 1 'It was one of'");

      assertThat(result.out()).as(variable).isEqualTo("the\n");
    }
  }

  @Test
  void smallHeapStillTrains() throws Exception {
    Unpacked.Result result =
        unpacked.run(
            "echo 'owls hunt mice' | FOREWORD_JAVA_OPTS=-Xmx48m foreword train - -o small.fwm"
                + " && foreword predict -m small.fwm -k 1 'owls hunt'");

    assertThat(result.out()).isEqualTo("mice\n");
  }

  private void assertRefused(String arguments, String limit) throws Exception {
    Unpacked.Result result = capped(arguments + " 2>&1");

    assertThat(result.status()).isBetween(1, 2);
    assertThat(result.out()).startsWith("foreword: ").hasLineCount(1).contains(limit);
    assertThat(folder.resolve("m")).doesNotExist();
  }

  private Unpacked.Result capped(String arguments) throws Exception {
    return unpacked.run("FOREWORD_JAVA_OPTS=-Xmx128m foreword " + arguments);
  }
}
