package dev.foreword.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.ForewordException;
import dev.foreword.model.Arpa;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.testing.ModelInvariants;
import dev.foreword.testing.Models;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PruningTest {
  private static final List<String> LINES = lines(1, 30_000);
  private static final List<String> HELD_OUT = lines(2, 1_000);
  private static final Corpus TEXT = Corpus.ofText(String.join("\n", LINES));

  @TempDir Path folder;
  private int models;

  /** Text in which the last two words, the last word or nothing decides the next. */
  private static List<String> lines(long seed, int count) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      List<String> line = new ArrayList<>();
      for (int older = 0, last = 0, left = 3 + random.nextInt(10); left > 0; left--) {
        int cause = random.nextInt(3);
        long choice = (cause == 0 ? older * 7919L : 0) + last * 104_729L + random.nextInt(3);
        Random source = cause == 2 ? random : new Random(choice * 0x9E3779B97F4A7C15L);
        older = last;
        last = (int) Math.pow(3000, source.nextDouble());
        line.add("w" + last);
      }
      lines.add(String.join(" ", line));
    }
    return lines;
  }

  @ParameterizedTest
  @ValueSource(longs = {20_000, 150_000, 1_200_000})
  void aModelFillsItsSizeAndStillAddsUp(long size) {
    for (Model model : List.of(train(Trainer.create().maxSize(size)), shrink(whole(), size))) {
      assertThat(model.info().bytes()).isBetween(size * 97 / 100, size);
      assertInvariants(model);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "KNESER_NEY,1", "KNESER_NEY,2", "KNESER_NEY,3", "KNESER_NEY,6",
    "STUPID_BACKOFF,1", "STUPID_BACKOFF,4", "MLE,2", "MLE,4"
  })
  void everyKindOfModelCanBePruned(Smoothing smoothing, int order) {
    Trainer trainer = Trainer.create().smoothing(smoothing).order(order);
    Model whole = train(trainer);
    long size = whole.info().bytes() / 3;

    for (Model model : List.of(train(trainer.maxSize(size)), shrink(whole, size))) {
      assertThat(model.info().bytes()).isBetween(size * 8 / 10, size);
      assertThat(model.info().smoothing()).isEqualTo(smoothing);
      assertThat(hitRate(model)).isGreaterThan(0.9 * hitRate(whole));
      assertInvariants(model);
    }
  }

  @ParameterizedTest
  @CsvSource({"KNESER_NEY,60000,1", "KNESER_NEY,500000,10", "MLE,200000,10"})
  void tiesAreBrokenSoThatTheSizeIsFilled(Smoothing smoothing, long size, int wordsInLine)
      throws IOException {
    StringBuilder text = new StringBuilder();
    for (int word = 0; word < 60_000; word++) {
      for (int syllable = 0, rest = word; syllable < 3; syllable++, rest /= 50) {
        text.append("bdfglmnprs".charAt(rest % 10)).append("aeiou".charAt(rest / 10 % 5));
      }
      text.append((word + 1) % wordsInLine == 0 ? '\n' : ' ');
    }
    Trainer trainer = Trainer.create().smoothing(smoothing).maxSize(size);
    byte[] bytes = Models.bytes(trainer.threads(3), Corpus.ofText(text.toString()));

    assertThat((long) bytes.length).isBetween(size * 97 / 100, size);
    assertInvariants(Models.open(bytes));
    assertThat(Models.bytes(trainer.threads(1), Corpus.ofText(text.toString()))).isEqualTo(bytes);
  }

  @Test
  void moreRoomPredictsBetterAndBeatsAMinimumCountOfTheSameSize() {
    Model byCount = train(Trainer.create().minCount(8));
    double small = hitRate(train(Trainer.create().maxSize(10_000)));
    double same = hitRate(train(Trainer.create().maxSize(byCount.info().bytes())));

    assertThat(same).isGreaterThan(hitRate(byCount)).isGreaterThan(small);
    assertThat(hitRate(whole())).isGreaterThan(same);
  }

  @Test
  void shrinkingDoesAsWellAsTrainingToTheSizeEvenTwiceOver() {
    double trained = hitRate(train(Trainer.create().maxSize(100_000)));
    Model twice = shrink(shrink(whole(), 600_000), 100_000);

    assertThat(hitRate(shrink(whole(), 100_000))).isCloseTo(trained, within(0.005));
    assertThat(hitRate(twice)).isCloseTo(trained, within(0.015));
    assertInvariants(twice);
  }

  /** Such a word is no context, so the model holds no total for it. */
  @Test
  void shrinkingKeepsACommonWordThatNothingFollows() {
    Corpus text = Corpus.ofText(String.join("\n", LINES) + "\nzebra".repeat(2_000));
    Path path = folder.resolve("whole");
    Trainer.create().smoothing(Smoothing.MLE).train(text, path);

    assertThat(words(shrink(Model.open(path), 5_000), "new", 100)).contains("zebra");
  }

  @Test
  void theBytesDoNotDependOnThreads() throws IOException {
    Trainer trainer = Trainer.create().maxSize(200_000);

    assertThat(bytes(trainer.threads(1))).isEqualTo(bytes(trainer.threads(5)));
    Shrinker.create().threads(1).shrink(whole(), 200_000, folder.resolve("a"));
    Shrinker.create().threads(5).shrink(whole(), 200_000, folder.resolve("b"));
    assertThat(folder.resolve("a")).hasSameBinaryContentAs(folder.resolve("b"));
  }

  @Test
  void precisionGoesBeforeAnyNgramDoes() {
    Model whole = whole();

    Model model = shrink(whole, whole.info().bytes() * 95 / 100);

    assertThat(model.info().ngrams()).isEqualTo(whole.info().ngrams());
    assertInvariants(model);
  }

  @Test
  void aModelThatFitsIsLeftWhole() throws IOException {
    byte[] whole = bytes(Trainer.create());

    assertThat(bytes(Trainer.create().maxSize(whole.length))).isEqualTo(whole);
    Shrinker.create().shrink(whole(), whole.length, folder.resolve("copy"));
    assertThat(folder.resolve("copy")).hasBinaryContent(whole);
    assertThat(bytes(Trainer.create().maxSize(whole.length - 1)).length).isLessThan(whole.length);
  }

  @Test
  void aSizeTooSmallIsRefusedWithTheSmallestThatWorks() {
    Throwable refusal = catchThrowable(() -> train(Trainer.create().maxSize(500)));
    long smallest = Long.parseLong(refusal.getMessage().replaceAll(".*takes (\\d+).*", "$1"));

    assertThat(folder).isEmptyDirectory();
    assertThatThrownBy(() -> train(Trainer.create().maxSize(smallest - 1)))
        .isInstanceOf(ForewordException.class);
    Model model = train(Trainer.create().maxSize(smallest));
    assertThat(model.info().bytes()).isEqualTo(smallest);
    assertThat(words(model, "w5", 3)).hasSize(3).startsWith("w1", "w2");
  }

  @Test
  void aMinimumCountKeepsExactlyTheNgramsSeenThatOften() {
    Map<List<String>, Integer> counts = new HashMap<>();
    for (String line : LINES) {
      List<String> tokens = List.of(("<s> " + line + " </s>").split(" ", -1));
      for (int end = 2; end <= tokens.size(); end++) {
        for (int start = Math.max(0, end - 4); start < end; start++) {
          counts.merge(tokens.subList(start, end), 1, Integer::sum);
        }
      }
    }
    long[] expected = {0, 2, 0, 0, 0}; // <s> and <unk> are unigrams too
    counts.forEach((ngram, count) -> expected[ngram.size()] += count >= 3 ? 1 : 0);

    Model model = train(Trainer.create().order(4).minCount(3));

    assertThat(model.info().orders().stream().mapToLong(ModelInfo.Order::ngrams).toArray())
        .containsExactly(Arrays.copyOfRange(expected, 1, 5));
    assertInvariants(model);
  }

  @Test
  void aWordBelowTheMinimumCountLeavesNoTrace() throws IOException {
    Corpus diary = Corpus.ofText("the key is hunter\n" + "the key is lost\n".repeat(3));
    Path path = folder.resolve("shared.fwm");

    Trainer.create().minCount(2).train(diary, path);

    assertThat(Files.readString(path, StandardCharsets.ISO_8859_1))
        .contains("lost")
        .doesNotContain("hunter");
    assertThatThrownBy(() -> Trainer.create().minCount(5).train(diary, path))
        .hasMessageContaining("No word occurs 5 times");
  }

  /** Kneser-Ney's unigrams count contexts. With those gone, they must count uses again. */
  @Test
  void prunedMassMovesToTheShorterContext() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 40; i++) {
      text.append("a" + i + " dog\n").append(("b" + i + " cat\n").repeat(i < 25 ? 4 : 0));
    }
    Trainer.create().train(Corpus.ofText(text.toString()), folder.resolve("whole"));
    Trainer.create().minCount(5).train(Corpus.ofText(text.toString()), folder.resolve("cut"));

    assertThat(words(Model.open(folder.resolve("whole")), "new", 1)).containsExactly("dog");
    assertThat(words(Model.open(folder.resolve("cut")), "new", 1)).containsExactly("cat");
  }

  /** Katz's models list some words only to give them less than backing off would. */
  @Test
  void anImportedNgramBelowItsBackedOffProbabilityStaysBelow() {
    StringBuilder arpa = new StringBuilder("\\data\\\nngram 1=203\nngram 2=1\n\\1-grams:\n");
    arpa.append("-0.2218 the 0.3936\n-0.5229 of\n-1 cat\n");
    IntStream.range(0, 200).forEach(i -> arpa.append("-99 w" + i + "\n"));
    arpa.append("\\2-grams:\n-2 the the\n\\end\\\n");
    long size =
        Arpa.create().importModel(Corpus.ofText(arpa.toString()), folder.resolve("katz")).bytes();

    Model model = shrink(Model.open(folder.resolve("katz")), size - 500);

    assertThat(words(model, "the", 3)).containsExactly("of", "cat", "the");
  }

  private static void assertInvariants(Model model) {
    ModelInvariants invariants = ModelInvariants.of(model).searchesExactly();
    if (model.info().smoothing().isNormalised()) {
      invariants.sumsToOne(0.003);
    }
  }

  private static double hitRate(Model model) {
    Predictor predictor = Predictor.of(model);
    double hits = 0;
    int positions = 0;
    for (String line : HELD_OUT) {
      for (int at = line.indexOf(' '); at > 0; at = line.indexOf(' ', at + 1), positions++) {
        String word = line.substring(at + 1).split(" ", -1)[0];
        List<Suggestion> top = predictor.next(line.substring(0, at), 3);
        hits += top.stream().anyMatch(each -> each.word().equals(word)) ? 1 : 0;
      }
    }
    return hits / positions;
  }

  private static List<String> words(Model model, String text, int k) {
    return Predictor.of(model).next(text, k).stream().map(Suggestion::word).toList();
  }

  private Model whole() {
    return train(Trainer.create());
  }

  private Model train(Trainer trainer) {
    Path path = folder.resolve("model" + models++);
    trainer.train(TEXT, path);
    return Model.open(path);
  }

  private byte[] bytes(Trainer trainer) throws IOException {
    train(trainer);
    return Files.readAllBytes(folder.resolve("model" + (models - 1)));
  }

  private Model shrink(Model model, long size) {
    Path path = folder.resolve("model" + models++);
    Shrinker.create().shrink(model, size, path);
    return Model.open(path);
  }
}
