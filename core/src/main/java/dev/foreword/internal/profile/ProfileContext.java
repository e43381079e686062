package dev.foreword.internal.profile;

import dev.foreword.internal.search.TopK;
import dev.foreword.internal.source.Candidate;
import dev.foreword.internal.source.Spelling;
import dev.foreword.internal.source.SuggestionContext;
import dev.foreword.internal.source.TypedPrefix;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Token;
import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.PrefixMatch;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a user's own writing predicts at one place in a text.
 *
 * <p>It interpolates the relative frequencies after each length of context. A context weighs more
 * the more often it occurred and the fewer different followers it had, as in Witten-Bell smoothing.
 */
public final class ProfileContext implements SuggestionContext {
  /** By length of context: the weight of one that has occurred countless times. */
  private static final double[] MAX_WEIGHT = {0.8, 8, 4, 4};

  /** By length of context: how many occurrences for each different follower earn half of that. */
  private static final double[] COUNTS_PER_FOLLOWER = {3, 32, 12, 8};

  /** Added to the length of the writing, or one sentence's words would turn up everywhere. */
  private static final int UNIGRAM_PRIOR_COUNT = 300;

  private final ProfileSource source;
  private final PhraseIndex index;
  private final PhraseCounts counts;

  /** The last tokens, newest first. */
  private final int[] tokens;

  private final int[] contexts;

  /** By length of context: what one occurrence adds to a word's probability. */
  private final double[] perCount = new double[PhraseIndex.ORDER];

  private final double confidence;

  ProfileContext(ProfileSource source, int[] tokens) {
    this.source = source;
    this.index = source.index();
    this.counts = index.counts();
    this.tokens = tokens;
    this.contexts = index.contextsOf(tokens);
    double sum = 0;
    for (int length = 0; length < contexts.length; length++) {
      int total = counts.total(contexts[length]);
      if (total > 0) {
        perCount[length] = weightPerCount(length, total, counts.followers(contexts[length]));
        sum += perCount[length] * total;
      }
    }
    confidence = sum;
    for (int length = 0; length < contexts.length && sum > 0; length++) {
      perCount[length] /= sum;
    }
  }

  public static double weightPerCount(int contextLength, int occurrences, int followers) {
    double prior =
        COUNTS_PER_FOLLOWER[contextLength] * followers
            + (contextLength == 0 ? UNIGRAM_PRIOR_COUNT : 0);
    return MAX_WEIGHT[contextLength] / (occurrences + prior);
  }

  @Override
  public SuggestionContext extend(Token token) {
    LastTokens next = new LastTokens(index, tokens.clone());
    token.sendTo(next);
    return new ProfileContext(source, next.tokens);
  }

  @Override
  public double confidence() {
    return confidence;
  }

  @Override
  public double probability(String word) {
    PhraseIndex.Entry entry = entry(word);
    return entry == null ? 0 : probability(entry);
  }

  private double probability(PhraseIndex.Entry entry) {
    double probability = 0;
    for (int length = 0; length < contexts.length; length++) {
      int count = counts.count(counts.find(contexts[length], entry.token()));
      if (count == 0) {
        break;
      }
      probability += perCount[length] * count;
    }
    return probability;
  }

  @Override
  public int contextLength(String word) {
    PhraseIndex.Entry entry = entry(word);
    return entry == null ? 0 : contextLength(entry);
  }

  private int contextLength(PhraseIndex.Entry entry) {
    int length = contexts.length - 1;
    while (length > 0 && counts.find(contexts[length], entry.token()) == PhraseCounts.NONE) {
      length--;
    }
    return length;
  }

  @Override
  public @Nullable Spelling spelling(String word) {
    PhraseIndex.Entry entry = entry(word);
    return entry == null
        ? null
        : new Spelling(
            entry.spelling(),
            entry.hasConsistentSpelling() ? Spelling.Priority.HABIT : Spelling.Priority.LEARNED);
  }

  @Override
  public boolean allows(String word) {
    return source.filter().test(word);
  }

  @Override
  public List<Candidate> best(@Nullable TypedPrefix prefix, int k, double floor) {
    if (confidence == 0) {
      return List.of();
    }
    return prefix == null ? bestFollowers(k, floor) : bestMatches(prefix, k, floor);
  }

  /** Reads further down each context's followers until the rest cannot get in. */
  private List<Candidate> bestFollowers(int k, double floor) {
    Set<Integer> seen = new HashSet<>();
    List<Candidate> best = new ArrayList<>();
    for (int from = 0, to = Math.min(k, counts.followers(PhraseCounts.EMPTY));
        ;
        from = to, to *= 2) {
      for (int context : contexts) {
        for (int rank = from; rank < Math.min(to, counts.followers(context)); rank++) {
          PhraseIndex.Entry entry = index.entry(counts.token(counts.follower(context, rank)));
          if (entry.isWord() && seen.add(entry.token()) && allows(entry.key())) {
            best.add(candidate(entry, 1));
          }
        }
      }
      best.sort(null);
      double rest = highestFrom(to);
      if (rest == 0 || rest < floor || (best.size() >= k && best.get(k - 1).score() >= rest)) {
        return best.subList(0, Math.min(k, best.size()));
      }
    }
  }

  /** The highest probability of a word that is not above this rank in any context. */
  private double highestFrom(int rank) {
    double highest = 0;
    for (int length = 0; length < contexts.length; length++) {
      if (rank < counts.followers(contexts[length])) {
        highest += perCount[length] * counts.count(counts.follower(contexts[length], rank));
      }
    }
    return highest;
  }

  private List<Candidate> bestMatches(TypedPrefix typed, int k, double floor) {
    CaseFolding folding = source.folding();
    FuzzyPrefix prefix =
        new FuzzyPrefix(folding.key(typed.letters()), index.keyboard(), typed.fuzzy());
    PhraseIndex.SortedWords sorted = index.sortedWords();
    TopK top = new TopK(Math.min(k, counts.followers(PhraseCounts.EMPTY)));
    Map<Integer, Double> typoWeights = new HashMap<>();
    double highest = highestFrom(0);
    for (int typos = 0; typos <= prefix.maxTypos(); typos++) {
      double threshold = top.size() < k ? floor : Math.max(floor, top.score(0));
      for (PrefixMatch match :
          prefix.matches(sorted.trie(), typos, threshold / highest * (1 - 1e-9))) {
        for (int word = match.first(); word < match.end(); word++) {
          double score = match.weight() * probability(sorted.word(word));
          if (score >= floor
              && top.accepts(word, score)
              && allows(sorted.key(word))
              && typoWeights.putIfAbsent(word, match.weight()) == null) {
            top.add(word, score, 0);
          }
        }
      }
    }
    top.sort();
    List<Candidate> best = new ArrayList<>();
    for (int rank = 0; rank < top.size(); rank++) {
      int word = top.word(rank);
      best.add(candidate(sorted.word(word), typoWeights.getOrDefault(word, 1.0)));
    }
    return best;
  }

  private Candidate candidate(PhraseIndex.Entry entry, double typoWeight) {
    double score = typoWeight * probability(entry);
    return new Candidate(
        entry.key(), entry.spelling(), typoWeight, score, contextLength(entry), true);
  }

  /** Null unless it is one of the profile's words. */
  private PhraseIndex.@Nullable Entry entry(String word) {
    PhraseIndex.Entry entry = index.entry(source.folding().key(word));
    return entry != null && entry.isWord() ? entry : null;
  }

  /** Shifts each token into an array, newest first. */
  private static final class LastTokens extends ModelTokenSink {
    private final PhraseIndex index;
    private final int[] tokens;

    LastTokens(PhraseIndex index, int[] tokens) {
      super(TextSettings.Tokens.ALL, true);
      this.index = index;
      this.tokens = tokens;
    }

    @Override
    public void word(char[] text, int start, int end, boolean leading) {
      shift(index.tokenOf(new String(text, start, end - start), leading));
    }

    @Override
    protected void nonWord(char[] key) {
      shift(index.tokenOf(new String(key), false));
    }

    /** Nothing before a sentence's start or a gap is context. */
    @Override
    protected void reserved(int id) {
      Arrays.fill(tokens, Term.GAP);
      tokens[0] = id;
    }

    private void shift(int token) {
      System.arraycopy(tokens, 0, tokens, 1, tokens.length - 1);
      tokens[0] = token;
    }
  }
}
