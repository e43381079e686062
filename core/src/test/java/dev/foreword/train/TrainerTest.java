package dev.foreword.train;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.foreword.ForewordException;
import dev.foreword.internal.token.Term;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Predictor;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest {
  private static final String TEXT = "The café is open.\nIt isn't late\n";

  @TempDir Path folder;

  @Test
  void controlCharactersLoseNoText() {
    assertThat(Models.bytes("red fox\u001A ran\ngo\0od\0 morning"))
        .isEqualTo(Models.bytes("red fox ran\ngood morning"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r", "\n\n \n"})
  void lineEndsChangeNothing(String end) {
    assertThat(Models.bytes(TEXT.replace("\n", end))).isEqualTo(Models.bytes(TEXT));
    assertThat(Models.bytes(TEXT.replace("\n", end).strip())).isEqualTo(Models.bytes(TEXT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void byteOrderMarkChangesNothing(String encoding) {
    byte[] marked = ("\uFEFF" + TEXT).getBytes(Charset.forName(encoding));
    assertThat(Models.bytes(Trainer.create(), stream(marked))).isEqualTo(Models.bytes(TEXT));
  }

  @Test
  void folderOfCompressedAndUnfinishedFilesEqualsTheirLines() throws IOException {
    var packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write("The café is open.".getBytes(UTF_8));
    }
    Files.write(folder.resolve("a.txt.gz"), packed.toByteArray());
    Files.writeString(folder.resolve("b.txt"), "It isn't late");
    Files.writeString(folder.resolve("c.txt"), "");
    assertThat(Models.bytes(Trainer.create(), Corpus.of(folder))).isEqualTo(Models.bytes(TEXT));
  }

  @Test
  void invalidBytesStopTrainingUnlessDecodedOrSkipped() {
    byte[] latin = "tea\ncafé au lait".getBytes(ISO_8859_1);
    assertRefused(stream(latin), "line 2", "withEncoding", "skippingInvalid");
    assertThat(Models.bytes(Trainer.create(), stream(latin).withEncoding(ISO_8859_1)))
        .isEqualTo(Models.bytes("tea\ncafé au lait"));
    assertThat(Models.bytes(Trainer.create(), stream(latin).skippingInvalid()))
        .isEqualTo(Models.bytes("tea\ncaf au lait"));
  }

  @Test
  void inputWithoutTextIsRefusedWithNoOutput() {
    assertRefused(Corpus.ofText(""), "no words");
    assertRefused(Corpus.ofText("... 12 :) \n"), "no words");
    assertRefused(stream("%PDF-1.7\n1 0 obj".getBytes(UTF_8)), "PDF");
    assertRefused(stream(Models.bytes(TEXT)), "model");
    assertRefused(Corpus.of(folder.resolve("missing.txt")), "missing.txt");
  }

  @Test
  void modelReplacesOnlyAModel() throws IOException {
    Path letter = Files.writeString(folder.resolve("letter.txt"), TEXT);
    for (Corpus corpus : List.of(Corpus.of(letter), Corpus.ofText("owls hunt"))) {
      assertThatExceptionOfType(ForewordException.class)
          .isThrownBy(() -> Trainer.create().train(corpus, letter))
          .withMessageContaining("letter.txt");
    }
    assertThat(letter).usingCharset(UTF_8).hasContent(TEXT);
  }

  @Test
  void earlierModelIsNeitherReadAsTextNorLostToAFailure() throws IOException {
    Files.writeString(folder.resolve("a.txt"), TEXT);
    Path model = folder.resolve("model.fwm");
    Trainer.create().train(Corpus.of(folder), model);
    Trainer.create().train(Corpus.of(folder), model);
    byte[] failsLate = (TEXT.replace('é', 'e').repeat(20_000) + "é!").getBytes(ISO_8859_1);
    assertThatExceptionOfType(ForewordException.class)
        .isThrownBy(() -> Trainer.create().train(stream(failsLate), model));
    assertThat(model).hasBinaryContent(Models.bytes(TEXT));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.txt", "model.fwm");
  }

  @Test
  void wordOfAMillionLettersIsUnknown() {
    Model model = Models.train("before " + "a".repeat(1_000_000) + " after");
    assertThat(Models.words(model)).containsExactly("after", "before");
    assertThat(Models.has(model, "before", "after")).isFalse();
    assertThat(Models.match(model, List.of("before")).lengthFor(Term.UNKNOWN)).isEqualTo(1);
  }

  @Test
  void oneLongLineEqualsItsSentencesOnLinesOfTheirOwn() {
    String lines = RandomText.lines(RandomText.sentences(1, 150_000, 300)).replace("\n", "!\n");
    assertThat(Models.bytes(lines.replace('\n', ' '))).isEqualTo(Models.bytes(lines));
    assertThat(Models.bytes("Stop! ".repeat(150_000)))
        .isEqualTo(Models.bytes("Stop!\n".repeat(150_000)));
  }

  @Test
  void spellingsOfOneWordCountTogether() {
    assertThat(Models.bytes("it isn’t\nfiance\u0301\nco\u00ADop\u200Berate\u00A0now\nit isn't"))
        .isEqualTo(Models.bytes("it isn't\nfiancé\ncooperate now\nit isn't"));
  }

  @ParameterizedTest
  @EnumSource(names = {"KNESER_NEY", "STUPID_BACKOFF", "MLE"})
  void noNgramCrossesASentenceOrALine(Smoothing smoothing) {
    Trainer trainer = Trainer.create().smoothing(smoothing).text(TextSettings.of("en").wordsOnly());
    Model model = Models.train(trainer, "Rain fell. Dogs bark\nCats nap 4 hours");
    assertThat(Models.has(model, "dogs", "bark")).isTrue();
    assertThat(Models.has(model, "fell", "dogs")).isFalse();
    assertThat(Models.has(model, "bark", "cats")).isFalse();
    assertThat(Models.has(model, "nap", "hours")).isFalse();
    assertThat(model.info().orders().get(4).ngrams()).isZero();
  }

  @Test
  void addressesAndNumbersAreNotStored() {
    byte[] model = Models.bytes("see http://a.example/x?y=1 or mail jo@b.example, 555-0100");
    assertThat(Models.words(Models.open(model))).containsExactly("mail", "or", "see");
    assertThat(model).isEqualTo(Models.bytes("see www.b.org or mail al@c.org, 42"));
  }

  @ParameterizedTest
  @EnumSource(TextSettings.Tokens.class)
  void textNeverBecomesAMarker(TextSettings.Tokens tokens) {
    Trainer trainer = Trainer.create().text(new TextSettings("en", tokens));
    Model model = Models.train(trainer, "type <s> or </s> or <unk> <gap> <number> here");
    assertThat(Models.next(Predictor.of(model), "type", 100))
        .contains("type", "or", "here")
        .noneMatch(word -> word.contains("<"));
    assertThat(Models.has(model, "<s>", "or")).isFalse();
    assertThat(Models.has(model, "type", "</s>")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void tinyOrRepeatedTextFallsBackOnFixedDiscounts(int copies) {
    Model model = Models.train("owls hunt mice\n".repeat(copies));
    assertThat(model.info().orders()).allMatch(ModelInfo.Order::fallbackDiscounts);
    assertThat(Models.next(Predictor.of(model), "owls hunt", 1)).containsExactly("mice");
  }

  @Test
  void anyTextRepeatedTwiceTrains() {
    Model model = Models.train(RandomText.lines(RandomText.sentences(2, 5000, 500)).repeat(2));
    assertThat(model.info().orders().get(4).fallbackDiscounts()).isTrue();
  }

  @Test
  void orderOfThreeShortLinesChangesNothing() {
    assertThat(Models.bytes("we sail\nwe row\nwe row"))
        .isEqualTo(Models.bytes("we row\nwe sail\nwe row"))
        .isEqualTo(Models.bytes("we row\nwe row\nwe sail"));
  }

  @ParameterizedTest
  @EnumSource(names = {"KNESER_NEY", "MLE"})
  void bytesAreTheSameForAnyThreadsLineOrderAndLocale(Smoothing smoothing) {
    Random random = new Random(3);
    List<String> lines =
        new ArrayList<>(RandomText.lines(RandomText.sentences(3, 220_000, 3000)).lines().toList());
    lines.replaceAll(line -> random.nextBoolean() ? line : line.toUpperCase(Locale.ROOT));
    Stream.generate(() -> RandomText.messy(random, 40)).limit(2000).forEach(lines::add);
    Trainer trainer = Trainer.create().smoothing(smoothing);
    byte[] expected = Models.bytes(trainer.threads(1), Corpus.ofText(String.join("\n", lines)));
    Locale usual = Locale.getDefault();
    try {
      int threads = 2;
      for (String locale : List.of("tr", "de", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(locale));
        Corpus corpus = Corpus.ofText(String.join("\n", lines));
        assertThat(Models.bytes(trainer.threads(threads), corpus)).as(locale).isEqualTo(expected);
        Collections.shuffle(lines, random);
        threads *= 3;
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  private static Corpus stream(byte[] bytes) {
    return Corpus.of("input", new ByteArrayInputStream(bytes));
  }

  private void assertRefused(Corpus corpus, String... words) {
    assertThatExceptionOfType(ForewordException.class)
        .isThrownBy(() -> Trainer.create().train(corpus, folder.resolve("model.fwm")))
        .withMessageContainingAll(words)
        .withMessageNotContaining("\n");
    assertThat(folder).isEmptyDirectory();
  }
}
