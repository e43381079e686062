package dev.foreword.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Blocklist;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.testing.ModelInvariants;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trained models against the slow, obvious implementation, on random text. */
class AgainstReferenceTest {
  private static final int MAX_ORDER = 6;

  /** The rounding of one stored value. A score is a product of at most one for each order. */
  private static final double ROUNDING = 0x1p-11 + 1e-6;

  /** Three shards and five chunks, and lists that need three levels of maxima. */
  @ParameterizedTest
  @EnumSource(names = {"KNESER_NEY", "STUPID_BACKOFF", "MLE"})
  void largeTextAgrees(Smoothing smoothing) {
    for (Model model : compareAllOrders(RandomText.sentences(1, 230_000, 5000), smoothing)) {
      assertThat(model.info().orders().subList(1, model.info().order()))
          .noneMatch(ModelInfo.Order::fallbackDiscounts);
    }
  }

  /** Where discounts fall back, orders are empty, and nearly every score is a tie. */
  @ParameterizedTest
  @EnumSource(names = {"KNESER_NEY", "STUPID_BACKOFF", "MLE"})
  void smallTextsAgree(Smoothing smoothing) {
    compareAllOrders(List.of(List.of("owls")), smoothing);
    compareAllOrders(RandomText.sentences(2, 30, 4), smoothing);
    compareAllOrders(RandomText.sentences(3, 3000, 3), smoothing);
    compareAllOrders(RandomText.sentences(4, 1500, 300), smoothing);
  }

  @Test
  void sentenceOfSeveralChunksAgrees() {
    List<List<String>> one =
        List.of(RandomText.sentences(5, 150_000, 200).stream().flatMap(List::stream).toList());
    List<List<String>> stretches = stretches(one, Smoothing.KNESER_NEY);
    compare(one, stretches, new ReferenceCounts(stretches, 4), 4, Smoothing.KNESER_NEY);
  }

  /** The papers know no gaps, so here only the invariants apply. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 6})
  void modelOfWordsAloneKeepsTheInvariants(int order) {
    Trainer trainer = Trainer.create().order(order).text(TextSettings.of("en").wordsOnly());
    Model model = Models.train(trainer, RandomText.lines(RandomText.sentences(6, 20_000, 500)));
    ModelInvariants.of(model).searchesExactly().predictsExactly().sumsToOne(order * ROUNDING);
  }

  @Test
  void prunedModelsKeepTheInvariants() {
    String text = RandomText.lines(RandomText.sentences(7, 20_000, 500));
    for (Trainer trainer :
        List.of(Trainer.create().minCount(2), Trainer.create().maxSize(40_000))) {
      ModelInvariants.of(Models.train(trainer, text))
          .searchesExactly()
          .predictsExactly()
          .sumsToOne(0.02);
    }
  }

  private static List<Model> compareAllOrders(List<List<String>> sentences, Smoothing smoothing) {
    List<List<String>> stretches = stretches(sentences, smoothing);
    ReferenceCounts counts = new ReferenceCounts(stretches, MAX_ORDER);
    return IntStream.rangeClosed(1, MAX_ORDER)
        .mapToObj(order -> compare(sentences, stretches, counts, order, smoothing))
        .toList();
  }

  private static Model compare(
      List<List<String>> sentences,
      List<List<String>> stretches,
      ReferenceCounts counts,
      int order,
      Smoothing smoothing) {
    Trainer trainer = Trainer.create().order(order).smoothing(smoothing).threads(3);
    Model model = Models.train(trainer, RandomText.lines(sentences));
    ReferenceModel reference = new ReferenceModel(counts, order, smoothing);
    for (ModelInfo.Order found : model.info().orders()) {
      compareCounts(found, counts, reference, smoothing);
    }
    Random random = new Random(order);
    Predictor predictor = Predictor.of(model).withAdaptation(false).withBlocklist(Blocklist.none());
    for (int i = 0; i < 25; i++) {
      List<String> history = someHistory(stretches, random);
      compareScores(model, history, reference.scores(history));
      compareSuggestions(model, predictor, history, reference);
    }
    ModelInvariants invariants = ModelInvariants.of(model).searchesExactly().predictsExactly();
    if (smoothing == Smoothing.KNESER_NEY) {
      invariants.sumsToOne(order * ROUNDING);
    }
    return model;
  }

  private static void compareCounts(
      ModelInfo.Order found,
      ReferenceCounts counts,
      ReferenceModel reference,
      Smoothing smoothing) {
    int n = found.n();
    long seen = counts.contexts(n - 1).values().stream().mapToLong(Map::size).sum();
    // As in ARPA, the unigrams always include <unk>, <s> and </s>.
    int markers = n > 1 ? 0 : smoothing == Smoothing.MLE ? 3 : 2;
    assertThat(found.ngrams()).as("%d-grams", n).isEqualTo(seen + markers);
    assertThat(found.discounts())
        .zipSatisfy(reference.discounts(n), (a, b) -> assertThat(a).isCloseTo(b, within(1e-9)));
    assertThat(found.fallbackDiscounts())
        .isEqualTo(seen > 0 && reference.discounts(n).equals(ReferenceModel.FALLBACK));
  }

  private static void compareScores(Model model, List<String> history, Map<String, Double> scores) {
    ContextMatch match = Models.match(model, history);
    double tolerance = model.info().order() * ROUNDING;
    scores.forEach(
        (token, expected) -> {
          double found = match.probability(Models.id(model, token));
          if (!(Math.abs(found / expected - 1) <= tolerance)) {
            throw new AssertionError(
                "Order %d gives %s after %s the score %s, not %s"
                    .formatted(model.info().order(), token, history, found, expected));
          }
        });
  }

  /** Rounding may swap two words whose scores are close, so each rank is compared by its score. */
  private static void compareSuggestions(
      Model model, Predictor predictor, List<String> history, ReferenceModel reference) {
    boolean isMle = model.info().smoothing() == Smoothing.MLE;
    String typed = String.join(" ", history).replace("<s>", "").replace("<number>", "7");
    Map<String, Double> scores = reference.scores(history);
    List<Double> best =
        scores.keySet().stream()
            .filter(AgainstReferenceTest::isWord)
            .map(scores::get)
            .sorted(Comparator.reverseOrder())
            .limit(5)
            .toList();
    List<Suggestion> suggestions = predictor.next(typed, 5);
    assertThat(suggestions).hasSameSizeAs(best);
    double percent = isMle ? 1e-4 : 200 * model.info().order() * ROUNDING;
    for (int rank = 0; rank < best.size(); rank++) {
      Suggestion suggestion = suggestions.get(rank);
      double score = scores.get(suggestion.word().toLowerCase(Locale.ROOT));
      assertThat(score)
          .as("after '%s'", typed)
          .isCloseTo(best.get(rank), withinPercentage(percent));
      if (!isMle) {
        assertThat(suggestion.probability()).isCloseTo(score, withinPercentage(percent));
      }
    }
  }

  /** The start of a stretch of the text, at times with a rare or unknown word put in. */
  private static List<String> someHistory(List<List<String>> stretches, Random random) {
    List<String> tokens = stretches.get(random.nextInt(stretches.size()));
    List<String> history =
        new ArrayList<>(tokens.subList(0, 1 + random.nextInt(Math.min(tokens.size(), 12))));
    history.remove(ReferenceCounts.END);
    if (random.nextInt(3) == 0) {
      String odd = random.nextBoolean() ? "unheard" : RandomText.word(random.nextInt(50));
      history.add(1 + random.nextInt(history.size()), odd);
    }
    return history;
  }

  /** What the model should see: marked sentences or, for mle, the words between numbers. */
  private static List<List<String>> stretches(List<List<String>> sentences, Smoothing smoothing) {
    List<List<String>> stretches = new ArrayList<>();
    for (List<String> sentence : sentences) {
      List<String> tokens = new ArrayList<>();
      stretches.add(tokens);
      if (smoothing == Smoothing.MLE) {
        for (String token : sentence) {
          if (token.equals("7")) {
            tokens = new ArrayList<>();
            stretches.add(tokens);
          } else if (isWord(token)) {
            tokens.add(token);
          }
        }
      } else {
        tokens.add(ReferenceCounts.START);
        tokens.addAll(sentence);
        tokens.replaceAll(token -> token.equals("7") ? "<number>" : token);
        tokens.add(ReferenceCounts.END);
      }
    }
    stretches.removeIf(List::isEmpty);
    return stretches;
  }

  private static boolean isWord(String token) {
    return Character.isLetter(token.charAt(0));
  }
}
