package dev.foreword.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.search.TopK;
import dev.foreword.internal.search.TopKSearch;
import dev.foreword.internal.token.Term;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Blocklist;
import dev.foreword.predict.Predictor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What holds for every model, whether trained, pruned or imported. The contexts come from letting
 * the model write, with a random token now and then, so they reach every depth, seen and unseen.
 *
 * <pre>{@code
 * ModelInvariants.of(model).searchesExactly().predictsExactly().sumsToOne(0.003);
 * }</pre>
 */
public final class ModelInvariants {
  private static final int CONTEXTS = 40;

  /** A context with the score of every id, and the ids of the words, best first. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Scored(int[] context, ContextMatch match, double[] scores, int[] ranking) {}

  private final Model model;
  private final Vocabulary vocabulary;
  private final Random random = new Random(1);
  private final List<Scored> contexts = new ArrayList<>();

  private ModelInvariants(Model model) {
    this.model = model;
    this.vocabulary = ModelAccess.file(model).vocabulary();
    int[] written = new int[CONTEXTS];
    for (int length = 0; length < CONTEXTS; length++) {
      Scored scored = score(Arrays.copyOf(written, length));
      contexts.add(scored);
      written[length] =
          switch (random.nextInt(16)) {
            case 0 -> random.nextInt(vocabulary.size());
            case 1 -> random.nextInt(Term.RESERVED.size());
            default -> draw(scored.scores());
          };
    }
  }

  /** Checks the file and its vocabulary, and scores every token in each context. */
  public static ModelInvariants of(Model model) {
    model.verify();
    Vocabulary vocabulary = ModelAccess.file(model).vocabulary();
    int[] ids = IntStream.range(Term.RESERVED.size(), vocabulary.size()).toArray();
    List<String> keys = IntStream.of(ids).mapToObj(vocabulary::key).toList();
    assertThat(keys.stream().mapToInt(vocabulary::id).toArray()).isEqualTo(ids);
    assertThat(keys.stream().map(key -> new Term(key, key)).toList()).isSorted();
    assertThat(Models.words(model)).hasSize(model.info().words());
    return new ModelInvariants(model);
  }

  /** Seen or not, each context gives out a probability of 1, and some of it to every token. */
  public ModelInvariants sumsToOne(double tolerance) {
    for (Scored scored : contexts) {
      var scores = Arrays.stream(scored.scores()).skip(Term.UNKNOWN).summaryStatistics();
      assertThat(scores.getSum()).as(describe(scored)).isCloseTo(1, within(tolerance));
      int words = vocabulary.firstWord();
      double unigrams =
          IntStream.range(Term.BOUNDARY, words)
              .mapToDouble(ModelAccess.file(model).unigrams()::probability)
              .sum();
      assertThat(scored.match().probabilityOfNoWord(unigrams))
          .as(describe(scored))
          .isCloseTo(Arrays.stream(scored.scores(), Term.BOUNDARY, words).sum(), within(1e-9));
      assertThat(scores.getMin()).as(describe(scored)).isPositive();
    }
    return this;
  }

  /** For any k, range of ids and words left out, the search finds what scoring every word finds. */
  public ModelInvariants searchesExactly() {
    int first = vocabulary.firstWord();
    int words = model.info().words();
    for (Scored scored : contexts) {
      int best = scored.ranking()[0];
      for (IntPredicate allowed :
          List.<IntPredicate>of(id -> true, id -> id != best, id -> id % 13 == 0)) {
        for (int k : new int[] {1, 3, 9, 1 + random.nextInt(Math.min(words, 300))}) {
          assertSearch(scored, k, allowed);
          int from = first + random.nextInt(words);
          int to = from + (int) Math.pow(vocabulary.size() - from + 1, random.nextDouble());
          TopK top = new TopK(k);
          int middle = from + random.nextInt(to - from + 1);
          TopKSearch search = new TopKSearch(scored.match(), allowed, top);
          search.search(middle, to, 1);
          search.search(from, middle, 1);
          assertTop(scored, top, k, allowed.and(id -> id >= from && id < to));
        }
      }
      if (scored.context().length % 4 == 0) {
        assertSearch(scored, words + 1, id -> true);
      }
    }
    return this;
  }

  /** From typed words, the predictor gives the best words that are not blocked. */
  public ModelInvariants predictsExactly() {
    List<String> favourites =
        contexts.stream().limit(5).map(scored -> vocabulary.key(scored.ranking()[0])).toList();
    Blocklist blocklist = Blocklist.none().blocking(favourites);
    Predictor predictor = Predictor.of(model).withAdaptation(false).withBlocklist(blocklist);
    int edge = model.info().smoothing() == Smoothing.MLE ? Term.GAP : Term.BOUNDARY;
    for (Scored scored : contexts) {
      int[] typed = IntStream.of(scored.context()).filter(this::isPlainWord).toArray();
      String text = IntStream.of(typed).mapToObj(vocabulary::key).collect(joining(" "));
      int k = 1 + random.nextInt(12);
      int[] context = IntStream.concat(IntStream.of(edge), IntStream.of(typed)).toArray();
      List<String> expected =
          IntStream.of(score(context).ranking())
              .mapToObj(vocabulary::spelling)
              .filter(word -> !blocklist.blocks(word))
              .limit(k)
              .toList();
      assertThat(Models.next(predictor, text, k))
          .as("after '%s'", text)
          .usingElementComparator(String.CASE_INSENSITIVE_ORDER)
          .isEqualTo(expected);
    }
    return this;
  }

  private void assertSearch(Scored scored, int k, IntPredicate allowed) {
    TopK top = new TopK(k);
    new TopKSearch(scored.match(), allowed, top).searchAll(vocabulary);
    assertTop(scored, top, k, allowed);
  }

  private void assertTop(Scored scored, TopK top, int k, IntPredicate allowed) {
    int[] expected = IntStream.of(scored.ranking()).filter(allowed).limit(k).toArray();
    top.sort();
    assertThat(IntStream.range(0, top.size()).map(top::word).toArray())
        .as("top %d %s", k, describe(scored))
        .isEqualTo(expected);
    assertThat(IntStream.range(0, top.size()).mapToDouble(top::score).toArray())
        .isEqualTo(IntStream.of(expected).mapToDouble(id -> scored.scores()[id]).toArray());
    assertThat(IntStream.range(0, top.size()).map(top::contextLength).toArray())
        .isEqualTo(IntStream.of(expected).map(scored.match()::lengthFor).toArray());
  }

  private Scored score(int[] context) {
    ContextMatch match = ModelAccess.file(model).match(context, 0, context.length);
    double[] scores = new double[vocabulary.size()];
    Arrays.setAll(scores, id -> id == Term.GAP ? 0 : match.probability(id));
    int[] ids = IntStream.range(Term.UNKNOWN, scores.length).toArray();
    assertThat(match.probabilities(ids))
        .isEqualTo(Arrays.copyOfRange(scores, Term.UNKNOWN, scores.length));
    // The sort is stable, which leaves ties in order of id.
    int[] ranking =
        IntStream.range(vocabulary.firstWord(), vocabulary.size())
            .boxed()
            .sorted(Comparator.comparingDouble(id -> -scores[id]))
            .mapToInt(id -> id)
            .toArray();
    return new Scored(context, match, scores, ranking);
  }

  private int draw(double[] scores) {
    double left = random.nextDouble() * Arrays.stream(scores).sum();
    int id = Term.UNKNOWN;
    for (; id < scores.length - 1 && left > scores[id]; id++) {
      left -= scores[id];
    }
    return id;
  }

  private boolean isPlainWord(int id) {
    return id >= vocabulary.firstWord() && vocabulary.key(id).chars().allMatch(Character::isLetter);
  }

  private static String describe(Scored scored) {
    return "after the ids " + Arrays.toString(scored.context());
  }
}
