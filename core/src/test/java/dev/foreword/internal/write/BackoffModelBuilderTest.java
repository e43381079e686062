package dev.foreword.internal.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.foreword.Progress;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.BackoffModelBuilder.Values;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.testing.ModelInvariants;
import dev.foreword.testing.RandomText;
import dev.foreword.text.TextSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Arbitrary n-grams, most without their prefix or suffix, against the definition of back-off. */
class BackoffModelBuilderTest {
  private static final int WORDS = 400;
  private static final int IDS = WORDS + Term.RESERVED.size();

  private final Random random = new Random(1);
  private final Map<List<Integer>, Double> probabilities = new HashMap<>();
  private final Map<List<Integer>, Double> backoffs = new HashMap<>();
  private final List<List<Integer>> contexts = new ArrayList<>(List.of(List.of()));

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void scoresAndSearchesAreExact(int order, @TempDir Path folder) {
    Path file = folder.resolve("model.fwm");
    writeRandomModel(order, file);
    try (Model model = Model.open(file)) {
      for (int i = 0; i < 40; i++) {
        List<Integer> context = contexts.get(random.nextInt(contexts.size()));
        ContextMatch match = ModelAccess.file(model).match(ids(context), 0, context.size());
        for (int word = Term.UNKNOWN; word < IDS; word++) {
          assertThat(match.probability(word))
              .as("%d after %s", word, context)
              .isCloseTo(expected(context, word), withinPercentage(0.05 * order));
        }
      }
      ModelInvariants.of(model).searchesExactly().predictsExactly();
    }
  }

  private void writeRandomModel(int order, Path file) {
    List<Term> terms =
        BackoffModelBuilder.vocabulary(
            IntStream.range(0, WORDS)
                .mapToObj(RandomText::word)
                .map(word -> new Term(word, word))
                .toList());
    float[] unigrams = new float[IDS];
    for (int word = Term.UNKNOWN; word < IDS; word++) {
      unigrams[word] = 1f / word;
      probabilities.put(List.of(word), 1.0 / word);
    }
    try (BackoffModelBuilder builder = new BackoffModelBuilder(order, terms, unigrams, file)) {
      List<Values> threads = List.of(builder.newValues(), builder.newValues());
      for (int i = 0; order > 1 && i < 15_000; i++) {
        addRandomValue(threads.get(i % 2), order);
      }
      TextSettings text = TextSettings.of("en").wordsOnly();
      ModelWriter.store(
          file,
          () -> ReadAccess.OWNER,
          channel -> builder.write(channel, Smoothing.IMPORTED, text, 2, Progress.SILENT));
    }
  }

  private void addRandomValue(Values values, int order) {
    List<Integer> context =
        Stream.generate(this::someId).limit(1 + random.nextInt(order - 1)).toList();
    contexts.add(context);
    if (random.nextInt(4) == 0) {
      double weight = 0.1 + 2 * random.nextDouble();
      backoffs.merge(context, weight, Math::max);
      values.backoff(ids(context), context.size(), weight);
    } else {
      int word = someId();
      // Few values, for ties; and some below what backing off would give.
      double probability = Math.pow(0.5, random.nextInt(12));
      probabilities.merge(ngram(context, word), probability, Math::max);
      values.probability(ids(context), context.size(), word, probability);
    }
  }

  private double expected(List<Integer> context, int word) {
    Double listed = probabilities.get(ngram(context, word));
    return listed != null
        ? listed
        : backoffs.getOrDefault(context, 1.0) * expected(context.subList(1, context.size()), word);
  }

  private int someId() {
    return (int) Math.pow(IDS, random.nextDouble());
  }

  private static List<Integer> ngram(List<Integer> context, int word) {
    return Stream.concat(context.stream(), Stream.of(word)).toList();
  }

  private static int[] ids(List<Integer> ids) {
    return ids.stream().mapToInt(id -> id).toArray();
  }
}
