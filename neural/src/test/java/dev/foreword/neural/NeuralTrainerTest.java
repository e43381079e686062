package dev.foreword.neural;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.neural.NeuralTraining.Outcome;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The texts are short, so each training ends by its number of passes and not by the clock. */
class NeuralTrainerTest {
  private static final Duration AMPLE = Duration.ofMinutes(10);
  private static final List<String> ANIMALS = List.of("owl", "cow", "cat", "dog", "bee", "pig");
  private static final List<String> SOUNDS =
      List.of("hoots", "moos", "purrs", "barks", "hums", "grunts");
  private static final List<String> FILLERS =
      List.of("far", "near", "old", "new", "wet", "dry", "big", "shy");

  @TempDir Path folder;
  private final Random random = new Random(1);

  @Test
  void learnsWhatAFiveGramCannotSee() throws IOException {
    String text = riddles(2500, "\n");
    Path plain = folder.resolve("plain.fwm");
    Trainer.create().train(Corpus.ofText(text), plain);
    List<Checkpoint> checkpoints = new ArrayList<>();
    Supervisor notes =
        new Supervisor() {
          @Override
          public void checked(Checkpoint checkpoint) {
            checkpoints.add(checkpoint);
          }
        };

    NeuralTraining training =
        NeuralTrainer.of(Trainer.create(), AMPLE)
            .supervisor(notes)
            .train(Corpus.of("pipe", new ByteArrayInputStream(text.getBytes(UTF_16))), model());

    assertThat(training.outcome()).isEqualTo(Outcome.KEPT);
    assertThat(solved(model())).isGreaterThan(95);
    assertThat(solved(plain)).isLessThan(40);
    assertThat(checkpoints).hasSizeBetween(10, 21);
    assertThat(checkpoints.get(checkpoints.size() - 1).heldOutLoss())
        .isLessThan(checkpoints.get(0).heldOutLoss());
    // Past the header, the n-grams are those of all the text.
    byte[] ngrams = Files.readAllBytes(plain);
    assertThat(Arrays.copyOfRange(Files.readAllBytes(model()), 1024, ngrams.length))
        .isEqualTo(Arrays.copyOfRange(ngrams, 1024, ngrams.length));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("plain.fwm", "model.fwm");
  }

  @Test
  void theSizeLimitAndTheMinimumCountHoldForTheWholeFile() throws IOException {
    String text = riddles(2500, "\n") + "a zyzzyva far\nthe zyzzyva near\nan old zyzzyva\n";

    NeuralTraining training = train(Trainer.create().maxSize(400_000).minCount(4).threads(3), text);
    NeuralTraining tight =
        train(Trainer.create().order(6).maxSize(400_000), riddles(30_000, "\n"), 3);

    assertThat(training.outcome()).isEqualTo(Outcome.KEPT);
    assertThat(tight.outcome()).isEqualTo(Outcome.KEPT);
    assertThat(tight.displacedNgrams()).isPositive();
    assertThat(Files.size(model())).isEqualTo(tight.model().bytes()).isBetween(350_000L, 400_000L);
    assertThat(training.model().neural().orElseThrow().tokens()).isEqualTo(6 + 6 + 8 + 1);
  }

  @Test
  void aTextOnOneLineIsDividedToo() throws IOException {
    NeuralTraining training = train(Trainer.create(), riddles(9000, ". "), 3);

    assertThat(training.gain()).isPresent();
    assertThat(training.model().tokens()).isEqualTo(9000 * 10);
  }

  @Test
  void aPartThatDoesNotHelpIsLeftOutEvenIfEachLineComesTwice() throws IOException {
    // White space outside ASCII at the end of a line must not hide its copies.
    String noise =
        Stream.generate(() -> fillers(12) + "\u3000\n").limit(1000).collect(Collectors.joining());
    Trainer unigrams = Trainer.create().order(1);

    assertLeftOut(unigrams, noise + noise, Outcome.NO_GAIN);
  }

  @Test
  void soIsOneWithNoTextOrNoRoom() throws IOException {
    assertLeftOut(Trainer.create(), "owls hunt mice", Outcome.TOO_LITTLE_TEXT);
    assertLeftOut(Trainer.create(), "owls hunt mice\n".repeat(5000), Outcome.TOO_LITTLE_TEXT);
    for (String noWord : List.of("\uD83D\uDE00", "#tag")) {
      String text =
          IntStream.range(0, 900)
              .mapToObj(
                  line ->
                      (noWord + " ").repeat(1 + line % 30) + noWord.repeat(1 + line / 30) + "\n")
              .collect(Collectors.joining("", "owls hunt\n", ""));
      assertLeftOut(Trainer.create(), text, Outcome.TOO_LITTLE_TEXT);
    }
    assertLeftOut(Trainer.create().maxSize(20_000), riddles(2500, "\n"), Outcome.NO_ROOM);
  }

  @Test
  void aStopBeforeTheFirstStepLeavesTheNgrams() throws IOException {
    assertThat(train(Trainer.create(), riddles(2500, "\n"), 0).outcome())
        .isEqualTo(Outcome.STOPPED);
    assertThat(solved(model())).isLessThan(40);
  }

  @Test
  void aFailureLeavesTheEarlierModelWhole() throws IOException {
    Trainer.create().train(Corpus.ofText("owls hunt"), model());
    byte[] before = Files.readAllBytes(model());
    Path latin = Files.write(folder.resolve("latin.txt"), "un café".getBytes(ISO_8859_1));
    NeuralTrainer trainer = NeuralTrainer.of(Trainer.create(), AMPLE);

    assertThatThrownBy(() -> trainer.train(Corpus.of(latin), model()))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining("latin.txt");
    assertThatThrownBy(() -> trainer.train(Corpus.ofText("1, 2, 3"), model()))
        .hasMessageContaining("no words");
    assertThat(model()).hasBinaryContent(before);
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aFailureOfTheNeuralPartAloneStillLeavesTheNgrams() throws IOException {
    Path scratch = Files.createDirectory(folder.resolve("scratch"));
    Path plain = folder.resolve("plain.fwm");
    Corpus text = Corpus.ofText(riddles(2500, "\n"));
    Trainer.create().train(text, plain);
    Supervisor deletesTempDir =
        new Supervisor() {
          @Override
          public void started() {
            assertThat(scratch.toFile().delete()).isTrue();
          }
        };

    assertThatThrownBy(
            () ->
                NeuralTrainer.of(Trainer.create().tempDir(scratch), AMPLE)
                    .supervisor(deletesTempDir)
                    .train(text, model()))
        .hasMessageContainingAll("without a neural part", scratch.toString());
    assertThat(model()).hasSameBinaryContentAs(plain);
  }

  @Test
  void settingsThatCannotWorkAreRefusedAtOnce() {
    assertThatThrownBy(() -> NeuralTrainer.of(Trainer.create(), Duration.ZERO))
        .isInstanceOf(ForewordException.class);
    assertThatThrownBy(() -> NeuralTrainer.of(Trainer.create().smoothing(Smoothing.MLE), AMPLE))
        .isInstanceOf(ForewordException.class);
  }

  private void assertLeftOut(Trainer trainer, String text, Outcome why) {
    Path plain = folder.resolve("plain.fwm");
    trainer.train(Corpus.ofText(text), plain);

    assertThat(train(trainer, text).outcome()).isEqualTo(why);
    assertThat(model()).hasSameBinaryContentAs(plain);
  }

  private NeuralTraining train(Trainer trainer, String text) {
    return train(trainer, text, Integer.MAX_VALUE);
  }

  /** Stops after so many checkpoints. */
  private NeuralTraining train(Trainer trainer, String text, int checkpoints) {
    Supervisor stopsEarly =
        new Supervisor() {
          private int seen;

          @Override
          public void checked(Checkpoint checkpoint) {
            seen++;
          }

          @Override
          public boolean wantsStop() {
            return seen >= checkpoints;
          }
        };
    return NeuralTrainer.of(trainer, AMPLE)
        .supervisor(stopsEarly)
        .train(Corpus.ofText(text), model());
  }

  private Path model() {
    return folder.resolve("model.fwm");
  }

  /** Each line ends with the sound of the animal that it starts with, six words earlier. */
  private String riddles(int count, String separator) {
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < count; line++) {
      int animal = random.nextInt(ANIMALS.size());
      text.append(riddle(animal)).append(SOUNDS.get(animal)).append(separator);
    }
    return text.toString();
  }

  private String riddle(int animal) {
    return ANIMALS.get(animal) + " " + fillers(5) + " always ";
  }

  private String fillers(int count) {
    return Stream.generate(() -> FILLERS.get(random.nextInt(FILLERS.size())))
        .limit(count)
        .collect(Collectors.joining(" "));
  }

  /** Of a hundred new riddles. */
  private int solved(Path file) throws IOException {
    Predictor predictor =
        Predictor.of(Model.of("model", ByteBuffer.wrap(Files.readAllBytes(file))));
    int solved = 0;
    for (int i = 0; i < 100; i++) {
      int animal = random.nextInt(ANIMALS.size());
      solved += predictor.next(riddle(animal), 1).get(0).word().equals(SOUNDS.get(animal)) ? 1 : 0;
    }
    return solved;
  }
}
