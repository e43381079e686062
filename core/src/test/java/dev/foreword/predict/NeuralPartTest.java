package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.ForewordException;
import dev.foreword.model.DamagedModelException;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomNets;
import dev.foreword.testing.RandomText;
import dev.foreword.train.Shrinker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a model with a neural part is stored and answers, whatever its weights. */
class NeuralPartTest {
  private static final String TEXT = RandomText.lines(RandomText.sentences(2, 40_000, 4_000));
  private static final List<String> WORDS = List.of(TEXT.split("\\s+"));

  @TempDir static Path folder;
  private static Path file;
  private static Model model;

  @BeforeAll
  static void train() throws IOException {
    file = RandomNets.model(TEXT, folder.resolve("neural.fwm"));
    model = Models.open(Files.readAllBytes(file));
  }

  @Test
  void answersDoNotDependOnWhatWasAskedBefore() {
    Random random = new Random(1);
    List<String> texts = new ArrayList<>();
    StringBuilder typed = new StringBuilder();
    for (String word : WORDS.subList(0, 400)) {
      texts.add(typed + word.substring(0, 1));
      typed
          .append(word)
          .append(random.nextInt(300) == 0 ? "\n" : random.nextInt(9) == 0 ? ". " : " ");
      texts.add(typed.toString());
    }
    Predictor typist = Predictor.of(model);
    List<List<Suggestion>> inOrder = texts.stream().map(text -> typist.complete(text, 4)).toList();

    Predictor shared = Predictor.of(model);
    assertThat(texts.parallelStream().map(text -> shared.complete(text, 4)).toList())
        .isEqualTo(inOrder);
    for (int i = 0; i < texts.size(); i += 37) {
      assertThat(Predictor.of(model).complete(texts.get(i), 4)).isEqualTo(inOrder.get(i));
    }
  }

  @Test
  void theNetReadsTheLastLineAndNoFurther() {
    Predictor predictor = Predictor.of(model).withAdaptation(false);
    String end = " " + String.join(" ", WORDS.subList(0, 6));
    String far = String.join(" ", WORDS.subList(9, 200)) + end;

    assertThat(predictor.next("one" + end, 3)).isNotEqualTo(predictor.next(WORDS.get(9) + end, 3));
    assertThat(predictor.next("one\n" + end, 3)).isEqualTo(predictor.next(end, 3));
    assertThat(predictor.next("one ".repeat(250_000) + far, 3)).isEqualTo(predictor.next(far, 3));
  }

  @Test
  void theProbabilitiesOfAllWordsAddUpToOne() {
    Predictor predictor = Predictor.of(model).withBlocklist(Blocklist.none());
    for (int length = 0; length < 30; length += 3) {
      String text = String.join(" ", WORDS.subList(0, length));
      List<Suggestion> all = predictor.next(text, Integer.MAX_VALUE);

      assertThat(words(all)).hasSize(model.info().words()).doesNotHaveDuplicates();
      assertThat(all.stream().mapToDouble(Suggestion::probability).sum())
          .isCloseTo(1, within(0.05));
      assertThat(predictor.next(text, 3)).isEqualTo(all.subList(0, 3));
      assertThat(predictor.probability(text, all.get(99).word()))
          .isEqualTo(all.get(99).probability());
    }
  }

  @Test
  void anyTextGetsKWordsAndNoneThatIsBlocked() {
    List<String> blocked = words(Predictor.of(model).next("", 30));
    Predictor predictor = Predictor.of(model).withBlocklist(Blocklist.none().blocking(blocked));
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      String text = round == 0 ? "a".repeat(1_000_000) : RandomText.messy(random, 12);
      assertThat(words(predictor.next(text, 5)))
          .hasSize(5)
          .doesNotHaveDuplicates()
          .noneMatch(word -> blocked.stream().anyMatch(word::equalsIgnoreCase));
    }
  }

  @Test
  void aProfileJoinsIn() {
    Profile profile = Profile.inMemory();
    profile.learn("yours ever Okonkwo\n".repeat(9));

    Suggestion best = Predictor.of(model).withProfile(profile).next("yours ever", 1).get(0);

    assertThat(best.word()).isEqualTo("Okonkwo");
    assertThat(best.fromProfile()).isTrue();
  }

  @Test
  void anyDamageToItIsFound() throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int start = Models.bytes(TEXT).length;
    for (int at = start; at < bytes.length; at += at < start + 24 ? 1 : 4_999) {
      byte[] damaged = bytes.clone();
      damaged[at] ^= 0x10;
      assertThatThrownBy(() -> Models.open(damaged).verify())
          .isInstanceOf(DamagedModelException.class);
      assertThatThrownBy(() -> Predictor.of(Models.open(damaged)))
          .isInstanceOf(DamagedModelException.class);
    }
    assertThatThrownBy(() -> Models.open(Arrays.copyOf(bytes, start)))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining("cut short");
  }

  @Test
  void shrinkingKeepsItWhileThereIsRoom() throws IOException {
    long net = model.info().neural().orElseThrow().bytes();
    Path smaller = folder.resolve("smaller.fwm");

    Shrinker.create().shrink(model, Long.MAX_VALUE, smaller);
    assertThat(smaller).hasSameBinaryContentAs(file);

    ModelInfo kept = Shrinker.create().shrink(model, 2 * net, smaller);
    assertThat(kept.neural()).isEqualTo(model.info().neural());
    assertThat(Files.size(smaller)).isEqualTo(kept.bytes()).isLessThanOrEqualTo(2 * net);
    assertThat(Predictor.of(Models.open(Files.readAllBytes(smaller))).next("", 3)).hasSize(3);

    assertThat(Shrinker.create().shrink(model, net, smaller).neural()).isEmpty();
    assertThat(Files.size(smaller)).isLessThanOrEqualTo(net);
  }
}
