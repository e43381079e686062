package dev.foreword.predict;

import dev.foreword.model.format.TopWords;
import dev.foreword.predict.profile.PhraseCounts;
import dev.foreword.predict.profile.PhraseIndex;
import dev.foreword.predict.profile.PhraseIndex.Entry;
import dev.foreword.predict.profile.PhraseIndex.SortedWords;
import dev.foreword.predict.profile.Writing;
import dev.foreword.predict.slips.Prefix;
import dev.foreword.predict.slips.Reading;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a user's own writing says about one place in a text. The caller holds the index's read lock.
 *
 * <p>Each length of context gives the relative frequencies of its followers. It is trusted more the
 * more often it occurred, and the fewer different followers it had, as Witten and Bell propose.
 */
final class ProfileSource implements Source {
  /** By length of context: the trust in one that has occurred countless times. */
  private static final double[] FULL_TRUST = {0.2, 1, 2, 3};

  /** By length of context: how many occurrences for each different follower earn half of that. */
  private static final double[] CAUTION = {5, 4, 4, 4};

  private final PhraseIndex index;
  private final PhraseCounts counts;
  private final WordCache words;
  private final @Nullable Prefix prefix;
  private final int[] contexts;

  /** By length of context: what one occurrence adds to a word's probability. */
  private final double[] perCount = new double[PhraseIndex.ORDER];

  private final double trust;

  ProfileSource(PhraseIndex index, WordCache words, Writing typed, @Nullable Prefix prefix) {
    this.index = index;
    this.counts = index.counts();
    this.words = words;
    this.prefix = prefix;
    this.contexts = index.contextsOf(typed);
    double sum = 0;
    for (int length = 0; length < contexts.length; length++) {
      int total = counts.total(contexts[length]);
      if (total > 0) {
        perCount[length] =
            FULL_TRUST[length] / (total + CAUTION[length] * counts.followers(contexts[length]));
        sum += perCount[length] * total;
      }
    }
    trust = sum;
    for (int length = 0; length < contexts.length; length++) {
      perCount[length] /= trust;
    }
  }

  @Override
  public double trust() {
    return trust;
  }

  @Override
  public double probability(String key) {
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
  public int contextLength(String key) {
    Entry entry = index.entry(key);
    int length = contexts.length - 1;
    while (length > 0
        && (entry == null || counts.find(contexts[length], entry.token()) == PhraseCounts.NONE)) {
      length--;
    }
    return length;
  }

  @Override
  public double nominate(int depth, Nominations nominations) {
    return prefix == null
        ? nominateFollowers(depth, nominations)
        : nominateFitting(prefix, depth, nominations);
  }

  private double nominateFollowers(int depth, Nominations nominations) {
    double rest = 0;
    for (int length = 0; length < contexts.length; length++) {
      int followers = counts.followers(contexts[length]);
      for (int rank = 0; rank < Math.min(depth, followers); rank++) {
        Entry entry = index.entry(counts.token(counts.follower(contexts[length], rank)));
        if (entry.isWord() && words.allows(entry.key())) {
          nominations.add(entry.key(), 1);
        }
      }
      if (depth < followers) {
        rest += perCount[length] * counts.count(counts.follower(contexts[length], depth));
      }
    }
    return rest;
  }

  private double nominateFitting(Prefix typed, int depth, Nominations nominations) {
    SortedWords sorted = index.sortedWords();
    TopWords top = new TopWords(Math.min(depth, counts.followers(PhraseCounts.EMPTY)));
    Map<Integer, Double> weights = new HashMap<>();
    for (int slips = 0; slips <= typed.slipsAllowed(); slips++) {
      double floor = top.size() < depth ? 0 : top.score(0);
      for (Reading reading : typed.readings(sorted.trie(), slips, floor)) {
        for (int word = reading.first(); word < reading.end(); word++) {
          double score = reading.weight() * probability(sorted.word(word));
          if (top.accepts(word, score)
              && words.allows(sorted.key(word))
              && weights.putIfAbsent(word, reading.weight()) == null) {
            top.add(word, score, 0);
          }
        }
      }
    }
    top.sort();
    for (int rank = 0; rank < top.size(); rank++) {
      nominations.add(sorted.key(top.word(rank)), weights.getOrDefault(top.word(rank), 1.0));
    }
    return top.size() < depth ? 0 : top.score(depth - 1);
  }
}
