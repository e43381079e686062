package dev.foreword.bench.harness;

import dev.foreword.bench.peer.Lucene;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A kind of query, with many examples. Those with letters typed are for {@code complete}, and the
 * others for {@code next}.
 *
 * @param suitsLucene whether Lucene's suggester does the same job
 */
public record Query(String kind, List<Typing> inputs, int k, boolean suitsLucene) {
  private static final int K = 3;
  private static final int LONG_TEXTS = 20;
  private static final int LONG_TEXT_BYTES = 1_000_000;

  /** The next word, and the word at each of its letters. */
  public static List<Query> ordinary(String kind, Workspace work, boolean suitsLucene)
      throws IOException {
    return List.of(
        new Query(
            kind, Lucene.answerable(Typing.shuffled(work, Typing::beforeWord)), K, suitsLucene),
        new Query(
            kind,
            Lucene.answerable(Typing.shuffled(work, Typing::afterEachLetter)),
            K,
            suitsLucene));
  }

  /** The same in the order of typing, which a neural part gains from. */
  public static List<Query> inOrder(String kind, Workspace work) throws IOException {
    List<HeldOutWord> words = HeldOutWord.in(HeldOutWord.linesOf(work.devFiles()));
    return List.of(
        new Query(kind, words.stream().flatMap(Typing::beforeWord).toList(), K, false),
        new Query(kind, words.stream().flatMap(Typing::afterEachLetter).toList(), K, false));
  }

  /** The ordinary queries and the hard ones. */
  public static List<Query> varied(Workspace work) throws IOException {
    Random random = new Random(1);
    String megabyte =
        Texts.start(work.input(CorpusSplit.TENTH).files().get(0), LONG_TEXT_BYTES)
            .replaceAll("\\R", " ");
    List<Query> queries = new ArrayList<>();
    for (Query usual : ordinary("ordinary text", work, true)) {
      boolean completes = usual.completes();
      queries.add(usual);
      queries.add(usual.with("an empty context", completes, at -> new Typing("", at.letters())));
      queries.add(
          usual.with(
              "an unknown word",
              true,
              at ->
                  completes
                      ? new Typing(at.before(), nonsense(random))
                      : new Typing(at.before() + nonsense(random) + " ", "")));
      queries.add(new Query("k = 100", usual.inputs, 100, true));
      Query few = new Query("", usual.inputs.subList(0, LONG_TEXTS), K, false);
      queries.add(
          few.with(
              "after a megabyte", false, at -> new Typing(megabyte + at.before(), at.letters())));
    }
    queries.add(ofWords("one letter", "[A-Za-z]+", work, at -> Typing.letters(at, 1)));
    queries.add(ofWords("seven letters", "[A-Za-z]{7,}", work, at -> Typing.letters(at, 7)));
    Typo[] typos = Typo.values();
    queries.add(
        ofWords(
            "five letters with a typo",
            "[A-Za-z]{7,}",
            work,
            at ->
                Typing.instead(at, typos[random.nextInt(typos.length)].in(at.word(), 5, random))));
    return queries;
  }

  private static Query ofWords(
      String kind, String pattern, Workspace work, Function<HeldOutWord, Typing> input)
      throws IOException {
    List<Typing> inputs =
        Typing.shuffled(
            work, at -> at.word().matches(pattern) ? Stream.of(input.apply(at)) : Stream.of());
    return new Query(kind, inputs, K, true);
  }

  private Query with(String kind, boolean suitsLucene, Function<Typing, Typing> change) {
    return new Query(kind, inputs.stream().map(change).toList(), k, suitsLucene);
  }

  /** Seven letters at random, which are all but never the start of a word. */
  private static String nonsense(Random random) {
    return new String(random.ints(7, 'a', 'z' + 1).toArray(), 0, 7);
  }

  boolean completes() {
    return !inputs.get(0).letters().isEmpty();
  }

  /** The name of the command, and of the route under {@code /api/}. */
  public String command() {
    return completes() ? "complete" : "predict";
  }

  public Function<String, List<Suggestion>> askedOf(Predictor predictor) {
    return completes() ? text -> predictor.complete(text, k) : text -> predictor.next(text, k);
  }

  /** The name in a table. */
  public String label() {
    return (completes() ? "`complete`, " : "`next`, ") + kind;
  }
}
