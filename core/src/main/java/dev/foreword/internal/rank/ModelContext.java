package dev.foreword.internal.rank;

import dev.foreword.internal.lstm.NetRunner;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.search.NgramSearch;
import dev.foreword.internal.search.PrefixQuery;
import dev.foreword.internal.search.TopK;
import dev.foreword.internal.source.Candidate;
import dev.foreword.internal.source.Spelling;
import dev.foreword.internal.source.SuggestionContext;
import dev.foreword.internal.source.TypedPrefix;
import dev.foreword.internal.token.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one model predicts at one place in a text. With neither adaptation nor a net, the ranker is
 * skipped, and words have the n-grams' own probabilities.
 */
public final class ModelContext implements SuggestionContext {
  /** A rarer word that was typed with a capital in mid-sentence is taken for a name. */
  private static final double MAX_NAME_UNIGRAM = 1e-4;

  private final ModelSource source;
  private final NgramContext ngrams;

  /** The net's input, if there is a net. */
  private final int @Nullable [] symbols;

  private @Nullable Ranker ranker;

  ModelContext(ModelSource source, NgramContext ngrams, int @Nullable [] symbols) {
    this.source = source;
    this.ngrams = ngrams;
    this.symbols = symbols;
  }

  /** Whether the next word takes a capital. */
  public boolean takesCapital() {
    return source.folding.foldsCase() && ngrams.atSentenceStart();
  }

  /** The score of a word from a context of this length, as a user is shown it. */
  public double shownScore(double score, int contextLength) {
    return SmoothingRules.of(ngrams.file.info().smoothing())
        .shownScore(score, ngrams.match(), contextLength);
  }

  @Override
  public ModelContext extend(Token token) {
    NetRunner net = source.ranker.net;
    int[] longer = net == null || symbols == null ? null : net.extend(symbols, token);
    return new ModelContext(source, ngrams.extend(token), longer);
  }

  @Override
  public double probability(String word) {
    String key = source.folding.key(word);
    int id = ngrams.id(key);
    return reranks() ? ranker().probability(key, id) : ngrams.probability(id);
  }

  /** Where the n-grams expect a mark, they know little about the words. */
  @Override
  public double confidence() {
    return reranks() ? ranker().context.wordShare : 1;
  }

  @Override
  public List<Candidate> best(@Nullable TypedPrefix prefix, int k, double floor) {
    PrefixQuery query =
        prefix == null
            ? null
            : PrefixQuery.of(
                source.folding.key(prefix.letters()), prefix.fuzzy(), source.ranker.trie());
    return reranks() ? bestRanked(query, k, floor) : bestNgrams(query, k, floor);
  }

  private List<Candidate> bestNgrams(@Nullable PrefixQuery query, int k, double floor) {
    NgramSearch search =
        new NgramSearch(ngrams.file.vocabulary(), source.words, ngrams.match(), query);
    TopK top = search.best(k, floor);
    List<Candidate> best = new ArrayList<>(top.size());
    for (int rank = 0; rank < top.size(); rank++) {
      int id = top.word(rank);
      // They are in order already, so the key is not looked up.
      String word = source.words.spelling(id);
      best.add(
          new Candidate(
              word, word, search.weightOf(id), top.score(rank), top.contextLength(rank), false));
    }
    return best;
  }

  private List<Candidate> bestRanked(@Nullable PrefixQuery query, int k, double floor) {
    List<RankedWord> top = new RankerSearch(ranker(), source.words, query).best(k, floor);
    List<Candidate> best = new ArrayList<>(top.size());
    for (RankedWord each : top) {
      String word = Objects.requireNonNullElse(spelling(each.key(), each.id()), each.key());
      best.add(
          new Candidate(
              each.key(), word, each.typoWeight(), each.score(), contextLength(each.id()), false));
    }
    return best;
  }

  @Override
  public int contextLength(String word) {
    return contextLength(ngrams.id(source.folding.key(word)));
  }

  private int contextLength(int id) {
    return ngrams.isWord(id) ? ngrams.match().lengthFor(id) : 0;
  }

  @Override
  public @Nullable Spelling spelling(String word) {
    String key = source.folding.key(word);
    int id = ngrams.id(key);
    String text = spelling(key, id);
    return text == null
        ? null
        : new Spelling(text, ngrams.isWord(id) ? Spelling.Priority.MODEL : Spelling.Priority.TYPED);
  }

  /** A name in the typed text comes before the model's usual spelling. */
  private @Nullable String spelling(String key, int id) {
    CandidateFeatures typed = reranks() ? ranker().context.shortlisted(key, id) : null;
    if (typed != null && typed.spelling != null && (!ngrams.isWord(id) || isName(typed))) {
      return typed.spelling;
    }
    return ngrams.isWord(id) ? source.words.spelling(id) : null;
  }

  private boolean isName(CandidateFeatures word) {
    return word.names == word.uses
        && word.unigram < MAX_NAME_UNIGRAM
        && source
            .folding
            .language()
            .capitalise(source.words.spelling(word.id))
            .equals(word.spelling);
  }

  @Override
  public boolean allows(String word) {
    return source.words.allows(word);
  }

  /** This word, as an example to fit the ranker's weights on. */
  RankerTrainer.Example example(String word) {
    String key = source.folding.key(word);
    return new RankerTrainer.Example(ranker().context, key, ngrams.id(key));
  }

  private boolean reranks() {
    return ngrams.recent != null || symbols != null;
  }

  /** Made on first use, since a context that is only extended needs none. */
  private Ranker ranker() {
    if (ranker == null) {
      ranker =
          new Ranker(new RankingContext(source.ranker, ngrams, symbols), source.ranker.weights);
    }
    return ranker;
  }
}
