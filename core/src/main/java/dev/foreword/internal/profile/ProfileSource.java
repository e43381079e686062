package dev.foreword.internal.profile;

import dev.foreword.internal.profile.PhraseIndex.Entry;
import dev.foreword.internal.profile.PhraseIndex.SortedWords;
import dev.foreword.internal.rank.WordCache;
import dev.foreword.internal.search.TopK;
import dev.foreword.internal.source.Source;
import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.PrefixMatch;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a user's own writing says about one place in a text. The caller holds the index's read lock.
 *
 * <p>Each length of context gives the relative frequencies of its followers. It is trusted more the
 * more often it occurred, and the fewer different followers it had, as Witten and Bell propose.
 */
public final class ProfileSource implements Source {
  /** By length of context: the trust in one that has occurred countless times. */
  private static final double[] MAX_WEIGHT = {0.8, 8, 4, 4};

  /** By length of context: how many occurrences for each different follower earn half of that. */
  private static final double[] COUNTS_PER_FOLLOWER = {3, 32, 12, 8};

  /** Added to the length of the writing, or one sentence's words would turn up everywhere. */
  private static final int UNIGRAM_PRIOR_COUNT = 300;

  private final PhraseIndex index;
  private final PhraseCounts counts;
  private final WordCache words;
  private final @Nullable FuzzyPrefix prefix;
  private final int[] contexts;

  /** By length of context: what one occurrence adds to a word's probability. */
  private final double[] perCount = new double[PhraseIndex.ORDER];

  private final double trust;

  public ProfileSource(
      PhraseIndex index, WordCache words, LearnedText typed, @Nullable FuzzyPrefix prefix) {
    this.index = index;
    this.counts = index.counts();
    this.words = words;
    this.prefix = prefix;
    this.contexts = index.contextsOf(typed);
    double sum = 0;
    for (int length = 0; length < contexts.length; length++) {
      int total = counts.total(contexts[length]);
      if (total > 0) {
        perCount[length] = weightPerCount(length, total, counts.followers(contexts[length]));
        sum += perCount[length] * total;
      }
    }
    trust = sum;
    for (int length = 0; length < contexts.length; length++) {
      perCount[length] /= trust;
    }
  }

  public static double weightPerCount(int contextLength, int occurrences, int followers) {
    double doubt =
        COUNTS_PER_FOLLOWER[contextLength] * followers
            + (contextLength == 0 ? UNIGRAM_PRIOR_COUNT : 0);
    return MAX_WEIGHT[contextLength] / (occurrences + doubt);
  }

  @Override
  public double trust() {
    return trust;
  }

  @Override
  public double probability(String key, int id) {
    Entry entry = index.entry(key);
    return entry == null || !entry.isWord() ? 0 : probability(entry);
  }

  private double probability(Entry entry) {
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
  public int contextLength(String key, int id) {
    Entry entry = index.entry(key);
    int length = contexts.length - 1;
    while (length > 0
        && (entry == null || counts.find(contexts[length], entry.token()) == PhraseCounts.NONE)) {
      length--;
    }
    return length;
  }

  @Override
  public double nominate(int depth, double floor, Nominations nominations) {
    if (trust == 0) {
      return 0;
    }
    return prefix == null
        ? nominateFollowers(depth, nominations)
        : nominateFitting(prefix, depth, floor, nominations);
  }

  private double nominateFollowers(int depth, Nominations nominations) {

    for (int length = 0; length < contexts.length; length++) {
      int followers = counts.followers(contexts[length]);
      for (int rank = 0; rank < Math.min(depth, followers); rank++) {
        Entry entry = index.entry(counts.token(counts.follower(contexts[length], rank)));
        if (entry.isWord() && words.allows(entry.key())) {
          nominations.add(entry.key(), 1);
        }
      }
    }
    return highestFrom(depth);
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

  private double nominateFitting(
      FuzzyPrefix typed, int depth, double floor, Nominations nominations) {
    SortedWords sorted = index.sortedWords();
    TopK top = new TopK(Math.min(depth, counts.followers(PhraseCounts.EMPTY)));
    Map<Integer, Double> weights = new HashMap<>();
    double highest = highestFrom(0);
    for (int typos = 0; typos <= typed.maxTypos(); typos++) {
      double bar = top.size() < depth ? floor : Math.max(floor, top.score(0));
      for (PrefixMatch found : typed.matches(sorted.trie(), typos, bar / highest * (1 - 1e-9))) {
        for (int word = found.first(); word < found.end(); word++) {
          double score = found.weight() * probability(sorted.word(word));
          if (score >= floor
              && top.accepts(word, score)
              && words.allows(sorted.key(word))
              && weights.putIfAbsent(word, found.weight()) == null) {
            top.add(word, score, 0);
          }
        }
      }
    }
    top.sort();
    for (int rank = 0; rank < top.size(); rank++) {
      nominations.add(sorted.key(top.word(rank)), weights.getOrDefault(top.word(rank), 1.0));
    }
    return top.size() < depth ? floor : top.score(depth - 1);
  }
}
