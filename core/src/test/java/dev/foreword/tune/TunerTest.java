package dev.foreword.tune;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.ForewordException;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.evaluate.Measures;
import dev.foreword.evaluate.Texts;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.write.ExtensionWriter;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Predictor;
import dev.foreword.testing.Models;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import dev.foreword.tune.Tuning.Candidate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TunerTest {
  private static final Tuner TUNER = Tuner.create();

  @TempDir Path folder;

  private Tuning tune(Tuner tuner, String text) {
    return tuner.tune(Corpus.ofText(text), folder.resolve("tuned.fwm"));
  }

  /** What tells one line from another. */
  private static String words(String line, TextSettings.Tokens tokens) {
    return tokens == TextSettings.Tokens.PRETOKENIZED
        ? line.replaceAll(" 42\\b", "")
        : line.toLowerCase(Locale.ROOT).replaceAll("@sam|\\P{L}", "");
  }

  @ParameterizedTest
  @EnumSource
  void eachCandidateIsTheModelThatTrainingAndEvaluatingWouldGive(TextSettings.Tokens tokens) {
    TextSettings settings = new TextSettings("en", tokens);
    String text =
        Texts.lines(1, 12_000).replace("wkk ", "etc. ").replace("wll ", "\"Café\" <s> ")
            + "x".repeat(200)
            + " wk wl\n";

    Tuning tuning = tune(TUNER.text(settings).heldOutWords(3000).seed(7), text);

    Set<String> heldOut =
        tuning.heldOut().stream().map(line -> words(line, tokens)).collect(Collectors.toSet());
    String rest =
        text.lines().filter(line -> !heldOut.contains(words(line, tokens))).collect(joining("\n"));
    Corpus questions = Corpus.ofText(String.join("\n", tuning.heldOut()));
    assertThat(tuning.candidates()).hasSize(18);
    for (Candidate candidate : tuning.candidates()) {
      Trainer trainer =
          Trainer.create().text(settings).order(candidate.order()).smoothing(candidate.smoothing());
      try (Model model = Texts.model(trainer, rest, folder.resolve("long-way.fwm"))) {
        Measures expected =
            Evaluator.create()
                .countsKeystrokes(false)
                .seed(7)
                .evaluate(questions, Predictor.of(model).withAdaptation(false))
                .total();
        assertThat(candidate.measures())
            .as("%s %s", candidate.smoothing(), candidate.order())
            .usingRecursiveComparison()
            .withComparatorForType(Double::compare, Double.class)
            .ignoringFields("medianMicros", "p99Micros")
            .isEqualTo(expected);
        // The held-out lines can change the usual case of a word, and so the text that is stored.
        long slack = tokens == TextSettings.Tokens.PRETOKENIZED ? 0 : 16;
        assertThat(candidate.bytes()).isCloseTo(model.info().bytes(), within(slack));
      }
    }
  }

  @Test
  void choosesTheSmallestWithinNoiseAndTrainsItOnAllTheText() {
    String text = Texts.lines(1, 6000);

    Tuning tuning = tune(TUNER, text);

    Candidate chosen = tuning.chosen();
    assertThat(chosen.order()).as("a word depends on the two before it").isEqualTo(3);
    assertThat(chosen.isWithinNoise()).isTrue();
    assertThat(tuning.candidates())
        .allMatch(each -> each.gap().value() <= 0)
        .noneMatch(each -> each.bytes() < chosen.bytes() && each.isWithinNoise());
    assertSameAsTraining(text, chosen);
  }

  @Test
  void anMleModelIsNarrowedToWordsAsTrainingDoesIt() {
    // The marks are noise that hides the word before, so only a model without them does well.
    Random random = new Random(1);
    String marks = "&*+=/|%$~^";
    StringBuilder text = new StringBuilder("Ünï 42 @sam 😀 ½ " + "x".repeat(200) + " <unk>. So\n");
    for (String line : Texts.lines(1, 400).lines().toList()) {
      for (String word : line.split(" ", -1)) {
        text.append(word).append(' ');
        random.ints(5, 0, marks.length()).forEach(at -> text.append(marks.charAt(at)).append(' '));
      }
      text.append('\n');
    }

    Tuning tuning = tune(TUNER, text.toString());

    assertThat(tuning.chosen().smoothing()).isEqualTo(Smoothing.MLE);
    assertSameAsTraining(text.toString(), tuning.chosen());
  }

  private void assertSameAsTraining(String text, Candidate chosen) {
    Path trained = folder.resolve("trained.fwm");
    Trainer.create()
        .order(chosen.order())
        .smoothing(chosen.smoothing())
        .train(Corpus.ofText(text), trained);
    Path tuned = folder.resolve("tuned.fwm");
    try (FileChannel file =
        FileChannel.open(tuned, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      assertThat(
              ModelAccess.file(Models.open(Files.readAllBytes(tuned)))
                  .sections()
                  .rankerWeights()
                  .isEmpty())
          .isEqualTo(chosen.smoothing() == Smoothing.MLE);
      new ExtensionWriter(ExtensionSections.NONE).appendTo(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    assertThat(tuned).hasSameBinaryContentAs(trained);
    assertThat(folder.toFile().list()).containsOnly("tuned.fwm", "trained.fwm");
  }

  @Test
  void theSeedAloneDecidesWhichLinesAreHeldOut() {
    Tuner tuner = TUNER.heldOutWords(500);
    String longLine = Texts.lines(2, 16_000).replace('\n', ' ');
    List<String> lines = new ArrayList<>(Texts.lines(1, 8000).lines().toList());
    lines.add(100, longLine);
    Tuning first = tune(tuner.threads(1), String.join("\n", lines));

    Collections.shuffle(lines, new Random(1));
    Tuning again = tune(tuner.threads(5), String.join("\r\n\r\n", lines));

    assertThat(again)
        .usingRecursiveComparison()
        .withComparatorForType(Double::compare, Double.class)
        .ignoringFieldsMatchingRegexes(".*Micros")
        .isEqualTo(first);
    assertThat(tune(tuner.seed(2), Texts.lines(1, 8000)).heldOut()).isNotEqualTo(first.heldOut());
  }

  @Test
  void aCopyOfAHeldOutLineIsNotLearned() {
    String text = Texts.lines(1, 1000);
    Tuning once = tune(TUNER, text);

    Tuning twice = tune(TUNER, text + text.replace("\n", "!\n"));

    assertThat(twice.trainingWords()).isEqualTo(2 * once.trainingWords());
    assertThat(twice.best().measures().top3().value())
        .isLessThan(once.best().measures().top3().high());
  }

  @Test
  void moreTextDoesBetter() {
    Tuning tuning = tune(TUNER.triesAmounts(true), Texts.lines(1, 6000));

    assertThat(tuning.amounts()).extracting(Tuning.Amount::words).hasSize(5).isSorted();
    assertThat(tuning.amounts().get(4).words()).isEqualTo(tuning.trainingWords());
    assertThat(tuning.amounts().get(0).measures().top3().high())
        .isLessThan(tuning.amounts().get(4).measures().top3().low());
  }

  @Test
  void needsTwentyDifferentLines() {
    String nineteen =
        IntStream.range(1, 20).mapToObj(words -> "la ".repeat(words) + "\n").collect(joining());

    assertThat(tune(TUNER.triesAmounts(true), nineteen + "end").heldOut()).hasSize(10);
    assertThatThrownBy(() -> tune(TUNER, nineteen.repeat(3) + "\n12\n"))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining("finds 19");
  }
}
