package dev.foreword.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.testing.ModelInvariants;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Shrinker;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArpaExportTest {
  private static final double PRINTING = 1e-6;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "KNESER_NEY, 1, false",
    "KNESER_NEY, 2, false",
    "KNESER_NEY, 5, false",
    "KNESER_NEY, 6, true",
    "STUPID_BACKOFF, 4, false",
    "MLE, 4, false"
  })
  void aTrainedModelSaysTheSameAsArpaAndWhenImportedAgain(
      Smoothing smoothing, int order, boolean wordsOnly) throws IOException {
    TextSettings settings = wordsOnly ? TextSettings.of("de").wordsOnly() : TextSettings.of("de");
    String text = text(200, 40);
    Model model = trained(Trainer.create().smoothing(smoothing).order(order).text(settings), text);
    PlainArpa arpa = assertFaithful(model);
    assertThat((long) arpa.probabilities.size()).isEqualTo(model.info().ngrams());

    Model again = PlainArpa.imported(Arpa.create(), PlainArpa.exported(model), folder);
    assertThat(again.info().text()).isEqualTo(model.info().text());
    assertThat(again.info().order()).isEqualTo(order);
    ModelInvariants invariants = ModelInvariants.of(again).searchesExactly().predictsExactly();
    if (smoothing == Smoothing.KNESER_NEY) {
      invariants.sumsToOne(0.003);
    }
    for (int end = 0; end >= 0; end = text.indexOf(' ', end + 1)) {
      String typed = text.substring(0, end);
      assertThat(words(again, typed)).isEqualTo(words(model, typed));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 6})
  void contextsWithoutTheirOwnNgramGetOne(int order) throws IOException {
    PlainArpa source = PlainArpa.random(new Random(order), order, 30, 200);
    PlainArpa exported = assertFaithful(PlainArpa.imported(Arpa.create(), source.text(), folder));
    assertThat(exported.probabilities.size()).isGreaterThan(source.probabilities.size());
  }

  @Test
  void aPrunedModelSaysTheSameAsArpa() throws IOException {
    Model whole = trained(Trainer.create(), text(3000, 200));
    Path small = folder.resolve("small.fwm");
    Shrinker.create().shrink(whole, whole.info().bytes() / 4, small);
    Model pruned = Model.open(small);
    assertThat((long) assertFaithful(pruned).probabilities.size())
        .isGreaterThan(pruned.info().ngrams());
  }

  @Test
  void aWordWithThousandsOfContextsIsWrittenOnce() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 5000; i++) {
      text.append(PlainArpa.word(i) + " of " + PlainArpa.word(i % 7) + "\n");
    }
    Model model = trained(Trainer.create().order(3), text.toString());
    assertThat((long) assertFaithful(model).probabilities.size()).isEqualTo(model.info().ngrams());
  }

  @Test
  void spellingsTravelInComments() throws IOException {
    Model model = trained(Trainer.create(), "We see Oslo on an iPhone");
    String arpa = PlainArpa.exported(model);
    assertThat(arpa).contains("\n# spellings: iphone iPhone oslo Oslo\n", "\twe see oslo\t");
    assertThat(words(PlainArpa.imported(Arpa.create(), arpa, folder), "we see")).startsWith("Oslo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".gz", ".bz2", ".xz", ".zst"})
  void theBytesDependOnTheModelAndTheSuffixAlone(String suffix) throws IOException {
    Model model = trained(Trainer.create().order(3), text(2000, 3000));
    Path file = folder.resolve("model.arpa" + suffix);
    Arpa.create().threads(1).export(model, file);
    byte[] first = Files.readAllBytes(file);
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        Arpa.create().threads(5).export(model, file);
        assertThat(file).hasBinaryContent(first);
      }
    } finally {
      Locale.setDefault(usual);
    }
    StringWriter unpacked = new StringWriter();
    try (Reader reader =
        CorpusAccess.files(CorpusAccess.allowingArpa(Corpus.of(file))).get(0).open()) {
      reader.transferTo(unpacked);
    }
    String plain = PlainArpa.exported(model);
    assertThat(unpacked.toString()).isEqualTo(plain);
    assertThat(first.length < plain.length() / 2).isEqualTo(!suffix.isEmpty());
  }

  @Test
  void onlyAnArpaFileIsReplaced() throws IOException {
    Model model = trained(Trainer.create(), "owls hunt mice");
    Path notes = Files.writeString(folder.resolve("notes.txt"), "It starts:\n\\data\\\n");
    Path binary = Files.write(folder.resolve("photo.png"), new byte[] {-119, 'P', 'N', 'G'});
    for (Path file : List.of(notes, binary, folder.resolve("trained.fwm"))) {
      byte[] before = Files.readAllBytes(file);
      assertThatThrownBy(() -> Arpa.create().export(model, file))
          .isInstanceOf(ForewordException.class)
          .hasMessageStartingWith("Will not replace");
      assertThat(file).hasBinaryContent(before);
    }
    assertThatThrownBy(() -> Arpa.create().export(model, folder.resolve("model.zip")))
        .hasMessageContaining("end the name in .gz");
    assertThat(folder.toFile().list()).hasSize(3);
  }

  @Test
  void aFailingStreamReachesTheCaller() throws IOException {
    Model model = trained(Trainer.create(), text(200, 40));
    OutputStream filling =
        new OutputStream() {
          private int room = 10_000;

          @Override
          public void write(int b) throws IOException {
            if (--room < 0) {
              throw new IOException("full");
            }
          }
        };
    assertThatThrownBy(() -> Arpa.create().export(model, filling))
        .isInstanceOf(IOException.class)
        .hasMessage("full");
  }

  /** The same scores, with all that KenLM and SRILM need of prefixes, suffixes and markers. */
  private static PlainArpa assertFaithful(Model model) throws IOException {
    PlainArpa arpa = PlainArpa.parse(PlainArpa.exported(model));
    arpa.assertSameScores(model, PRINTING);
    assertThat(arpa.order).isGreaterThan(1);
    assertThat(arpa.probabilities)
        .containsKeys(List.of("<s>"), List.of("</s>"), List.of("<unk>"))
        .allSatisfy(
            (ngram, probability) -> {
              assertThat(probability).isBetween(-99.0, 0.0);
              assertThat(ngram).doesNotContain("<gap>");
              if (ngram.size() > 1) {
                assertThat(PlainArpa.fitsInSentence(ngram)).isTrue();
                assertThat(arpa.backoffs.get(ngram.subList(0, ngram.size() - 1))).isNotNull();
                assertThat(arpa.probabilities.get(ngram.subList(1, ngram.size()))).isNotNull();
              }
            });
    return arpa;
  }

  private Model trained(Trainer trainer, String text) {
    Path model = folder.resolve("trained.fwm");
    trainer.train(Corpus.ofText(text), model);
    return Model.open(model);
  }

  private static List<String> words(Model model, String typed) {
    return Predictor.of(model).next(typed, 3).stream().map(Suggestion::word).toList();
  }

  private static String text(int lines, int words) {
    Random random = new Random(3);
    List<String> others = List.of("Oslo", "café,", "12", "NASA", "it's.");
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < lines; line++) {
      for (int left = 1 + random.nextInt(10); left > 0; left--) {
        int rank = (int) Math.pow(words, random.nextDouble());
        text.append(rank % 5 == 0 ? others.get(random.nextInt(5)) : PlainArpa.word(rank));
        text.append(left > 1 ? ' ' : '\n');
      }
    }
    return text.toString();
  }
}
