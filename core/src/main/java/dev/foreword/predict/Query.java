package dev.foreword.predict;

import dev.foreword.internal.casing.TypedCase;
import dev.foreword.internal.model.CaseVariants;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.profile.PhraseIndex;
import dev.foreword.internal.profile.ProfileSource;
import dev.foreword.internal.profile.ProfileTokenizer;
import dev.foreword.internal.rank.NgramContext;
import dev.foreword.internal.rank.Ranker;
import dev.foreword.internal.rank.RankerModel;
import dev.foreword.internal.rank.RankerTrainer;
import dev.foreword.internal.rank.RankingContext;
import dev.foreword.internal.rank.RecentWords;
import dev.foreword.internal.rank.Speller;
import dev.foreword.internal.rank.WordCache;
import dev.foreword.internal.search.NgramSearch;
import dev.foreword.internal.search.TopK;
import dev.foreword.internal.search.VocabularyTrie;
import dev.foreword.internal.source.Candidate;
import dev.foreword.internal.source.Mixture;
import dev.foreword.internal.source.Source;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.PrefixMatch;
import dev.foreword.model.Model;
import dev.foreword.predict.Suggestion.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One question about one place in a text: it gathers the sources, and gives their answer. The
 * profile does not change until it is closed.
 */
public final class Query implements AutoCloseable {
  /**
   * The start of the word at that place.
   *
   * @param exact the model's words that start with just that
   */
  public record Typed(
      FuzzyPrefix prefix, PrefixMatch exact, VocabularyTrie keys, TypedCase letterCase) {}

  /**
   * What a predictor draws on.
   *
   * @param knowledge none if the n-grams are to speak for themselves
   */
  public record Means(
      Model model,
      Language language,
      WordCache words,
      @Nullable RankerModel knowledge,
      boolean adapts,
      @Nullable PhraseIndex profile) {}

  private final Means means;
  private final ModelFile file;
  private final Vocabulary vocabulary;
  private final WordCache words;
  private final @Nullable PhraseIndex profile;
  private final String text;
  private final int end;
  private final ContextMatch match;
  private final @Nullable RankingContext evidence;
  private final Speller speller;

  /** The context is the text before {@code end}. */
  public Query(Means means, String text, int end) {
    Model model = means.model();
    this.means = means;
    this.file = ModelAccess.file(model);
    this.vocabulary = file.vocabulary();
    this.words = means.words();
    this.text = text;
    this.end = end;
    boolean foldsCase = model.info().text().tokens().foldsCase();
    RecentWords typed =
        means.adapts() ? new RecentWords(vocabulary, means.language(), foldsCase) : null;
    NgramContext context = new NgramContext(file, means.language(), text, end, typed);
    match = context.match();
    RankerModel knowledge = means.knowledge();
    evidence =
        knowledge == null ? null : new RankingContext(file, knowledge, match, typed, text, end);
    speller = new Speller(means, evidence, vocabulary.firstWord(), context.atSentenceStart());
    profile = means.profile();
    if (profile != null) {
      profile.readLock().lock();
    }
  }

  /** Refuses the answer if the model was overwritten meanwhile. */
  @Override
  public void close() {
    if (profile != null) {
      profile.readLock().unlock();
    }
    file.requireUnchanged();
  }

  /** For a predictor that adapts, or has a net. */
  public RankerTrainer.Example example(String key) {
    return new RankerTrainer.Example(Objects.requireNonNull(evidence), key, id(key));
  }

  /** The best words that fit what was typed, or of all; {@code k} is at least 1. */
  public List<Suggestion> best(int k, @Nullable Typed typed) {
    Source general = general(typed);
    if (profile != null) {
      return worded(mixture(general, profile, typed).best(k), general, typed);
    }
    return general instanceof Ranker ranker
        ? worded(ranker.best(k, 0), general, typed)
        : bestOfNgrams((NgramSearch) general, k, typed);
  }

  public double probability(String key) {
    Source general = general(null);
    if (profile != null) {
      return mixture(general, profile, null).score(key, 1).score;
    }
    double probability = general.probability(key, id(key));
    return probability == 0 ? 0 : unscaled(probability, general.contextLength(key, id(key)));
  }

  /** The key itself, if it is no known word. */
  public String spellingHere(String key) {
    int id = id(key);
    return speller.knows(key, id) ? speller.spell(key, id, null) : key;
  }

  /** The term that stands for this key here. */
  private int id(String key) {
    return CaseVariants.likeliest(match, vocabulary.id(key));
  }

  /** All but the profile. */
  private Source general(@Nullable Typed typed) {
    RankerModel knowledge = means.knowledge();
    return knowledge == null || evidence == null
        ? new NgramSearch(vocabulary, words, match, typed)
        : new Ranker(vocabulary, words, evidence, knowledge.weights, typed);
  }

  /** The n-grams alone need no keys. */
  private List<Suggestion> bestOfNgrams(NgramSearch ngrams, int k, @Nullable Typed typed) {
    TopK top = ngrams.best(k, 0);
    List<Suggestion> suggestions = new ArrayList<>(top.size());
    for (int rank = 0; rank < top.size(); rank++) {
      int id = top.word(rank);
      int length = top.contextLength(rank);
      String word = speller.usual(id, typed);
      Kind kind = kind(typed, ngrams.weightOf(id));
      suggestions.add(new Suggestion(word, unscaled(top.score(rank), length), length, kind, false));
    }
    return Collections.unmodifiableList(suggestions);
  }

  private List<Suggestion> worded(List<Candidate> ranked, Source general, @Nullable Typed typed) {
    List<Suggestion> suggestions = new ArrayList<>(ranked.size());
    for (Candidate each : ranked) {
      Source origin = each.origin == null ? general : each.origin;
      suggestions.add(
          new Suggestion(
              speller.spell(each.key, each.id, typed),
              each.score,
              origin.contextLength(each.key, each.id),
              kind(typed, each.weight),
              origin != general));
    }
    return Collections.unmodifiableList(suggestions);
  }

  private Mixture mixture(Source general, PhraseIndex index, @Nullable Typed typed) {
    String tail = text.substring(Tokenizer.tailStart(text, end, PhraseIndex.ORDER - 1), end);
    Source own =
        new ProfileSource(
            index,
            words,
            ProfileTokenizer.unfinished(tail, means.language()),
            typed == null ? null : typed.prefix());
    return new Mixture(List.of(general, own), this::id);
  }

  /** Under {@code mle} the back-off weights only put the contexts in order. */
  private double unscaled(double score, int contextLength) {
    return SmoothingRules.of(means.model().info().smoothing())
        .shownScore(score, match, contextLength);
  }

  private static Kind kind(@Nullable Typed typed, double weight) {
    if (typed == null) {
      return Kind.NEXT;
    }
    return weight < 1 ? Kind.CORRECTION : Kind.COMPLETION;
  }
}
