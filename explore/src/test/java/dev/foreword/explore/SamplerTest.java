package dev.foreword.explore;

import static dev.foreword.explore.Texts.write;
import static java.nio.file.Files.readAllLines;
import static java.nio.file.Files.readString;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.explore.sample.Sample;
import dev.foreword.explore.sample.Sampler;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplerTest {
  private static final List<String> LINES =
      IntStream.range(10_000, 30_000).mapToObj(number -> "line " + number).toList();
  private static final String TEXT = String.join("\r\n", LINES);

  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  private List<String> sampled(Sampler sampler) throws IOException {
    sampler.write(Corpus.of(write(folder.resolve("a.txt"), TEXT)), out());
    return readAllLines(out().resolve("a.txt"));
  }

  @Test
  void aRateTakesAboutThatShareInOrder() throws IOException {
    List<String> lines = sampled(Sampler.atRate(0.1));
    assertThat(lines).hasSizeBetween(1850, 2150).isSorted().doesNotHaveDuplicates();
    assertThat(lines).allMatch(line -> line.matches("line [12]\\d{4}"));
  }

  @Test
  void theSeedDecidesTheLines() throws IOException {
    assertThat(sampled(Sampler.ofLines(3).seed(7)))
        .isEqualTo(sampled(Sampler.ofLines(3).seed(7).threads(1)))
        .isNotEqualTo(sampled(Sampler.ofLines(3).seed(8)));
  }

  @Test
  void anExactCountIsSpreadOverTheFile() throws IOException {
    List<String> lines = sampled(Sampler.ofLines(1000));
    assertThat(lines).hasSize(1000).isSorted().doesNotHaveDuplicates();
    assertThat(lines.stream().filter(line -> line.startsWith("line 1"))).hasSizeBetween(440, 560);
    assertThat(sampled(Sampler.ofLines(50_000))).isEqualTo(LINES);
  }

  @Test
  void aPipeGivesTheSameLinesAsAFile() throws IOException {
    for (Sampler sampler : List.of(Sampler.atRate(0.01), Sampler.ofLines(100))) {
      Sample sample = sampler.write(Texts.piped(TEXT), out());
      assertThat(readAllLines(out().resolve("stdin.txt"))).isEqualTo(sampled(sampler));
      assertThat(sample.source().total().lines()).isEqualTo(LINES.size());
    }
  }

  @Test
  void aSplitDividesTheSameSample() throws IOException {
    for (Sampler sampler : List.of(Sampler.atRate(0.5), Sampler.ofLines(1000))) {
      List<String> whole = sampled(sampler);
      sampler.split(0.8).write(Corpus.of(folder.resolve("a.txt")), out());
      List<String> both = new ArrayList<>(readAllLines(out().resolve("train/a.txt")));
      assertThat((double) both.size() / whole.size()).isBetween(0.78, 0.82);
      both.addAll(readAllLines(out().resolve("test/a.txt")));
      assertThat(both.stream().sorted().toList()).isEqualTo(whole);
    }
    assertThat(readAllLines(out().resolve("test/a.txt"))).hasSize(200);
  }

  @Test
  void theStatisticsAreThoseOfTheSavedFiles() throws IOException {
    Corpus mixed = Texts.piped("é\r\r\n\n🦊 b\n\rc\r\n".repeat(500) + "last");
    Sample sample = Sampler.ofLines(2000).split(0.5).write(mixed, out());
    for (Sample.Part part : sample.parts()) {
      CorpusStats saved = CorpusStats.of(Corpus.of(out().resolve(part.name())));
      assertThat(saved.total().lines()).isEqualTo(1000);
      assertThat(part.stats()).usingRecursiveComparison().isEqualTo(saved);
    }
  }

  @Test
  void shortFilesAreNotAllSampledAlike() throws IOException {
    for (int file = 0; file < 210; file++) {
      write(folder.resolve("in/" + file + ".txt"), "one line\n");
    }
    Sample sample = Sampler.atRate(0.5).write(Corpus.of(folder.resolve("in")), out());
    assertThat(sample.parts().get(0).stats().total().lines()).isBetween(75L, 135L);
    assertThat(out().toFile().list((in, name) -> name.endsWith(".txt"))).hasSize(210);
  }

  @Test
  void filesKeepTheirPathsAndNeverShareOne() throws IOException {
    write(folder.resolve("en/web/news.txt"), "english\n");
    write(folder.resolve("de/web/news.txt"), "deutsch\n");
    Path other = write(folder.resolve("other.txt"), "other\n");
    Sampler.atRate(1)
        .write(
            Corpus.concat(
                List.of(
                    Corpus.of(folder.resolve("en"), folder.resolve("de"), other),
                    CorpusAccess.ofFiles(CorpusAccess.files(Corpus.of(other))))),
            out());
    assertThat(out().resolve("en/web/news.txt")).hasContent("english");
    assertThat(out().resolve("de/web/news.txt")).hasContent("deutsch");
    assertThat(out().toFile().list())
        .containsOnly(".foreword-sample", "en", "de", "other.txt", "other-2.txt");
  }

  @Test
  void neverReplacesAnInput() throws IOException {
    Path named = write(folder.resolve("a.txt"), TEXT);
    assertThatThrownBy(() -> Sampler.ofLines(1).write(Corpus.of(named), folder))
        .hasMessageContaining("is also the input");
    Path found = write(folder.resolve("in/b.txt"), TEXT);
    write(folder.resolve("in/in/b.txt"), "nested\n");
    assertThatThrownBy(() -> Sampler.ofLines(1).write(Corpus.of(folder.resolve("in")), folder))
        .hasMessageContaining("would replace the input " + found);
    assertThat(List.of(readString(named), readString(found))).containsOnly(TEXT);
  }

  @Test
  void replacesOnlyAnEarlierSampleOfTheSameText() throws IOException {
    Path full = write(folder.resolve("full/a.txt"), TEXT);
    for (Sampler sampler : List.of(Sampler.atRate(1), Sampler.ofLines(9), Sampler.atRate(0.5))) {
      sampler.write(Corpus.of(full), out());
      sampler.split(0.5).write(Corpus.of(full), out());
      Corpus small = Corpus.of(write(folder.resolve("small/a.txt"), LINES.get(0)));
      assertThatThrownBy(() -> sampler.write(small, full.getParent()))
          .hasMessageContaining("Will not replace " + full);
    }
    assertThat(readString(full)).isEqualTo(TEXT);

    Path edited = Files.writeString(out().resolve("test/a.txt"), "a note", APPEND);
    assertThatThrownBy(() -> Sampler.atRate(1).split(0.5).write(Corpus.of(full), out()))
        .hasMessageContaining("Will not replace " + edited);
    assertThat(edited).content().endsWith("a note");
  }

  @Test
  void anEarlierSampleInsideTheInputIsNotRead() throws IOException {
    write(folder.resolve("a.txt"), TEXT);
    Sampler.atRate(0.1).write(Corpus.of(folder), out());
    assertThat(Sampler.atRate(0.1).write(Corpus.of(folder), out()).source().files()).hasSize(1);
  }

  @Test
  void badBytesLateInTheInputLeaveNothing() throws IOException {
    Path good = write(folder.resolve("a.txt"), TEXT);
    Path bad = write(folder.resolve("b.txt"), TEXT);
    Files.write(bad, new byte[] {(byte) 0xE9, 'x'}, APPEND);
    assertThatThrownBy(() -> Sampler.atRate(0.5).write(Corpus.of(good, bad), out()))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining("withEncoding");
    assertThat(out()).doesNotExist();
  }
}
