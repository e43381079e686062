package dev.foreword.internal.prune;

import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.model.TrieNode;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.ContextSink;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.internal.write.Followers;
import dev.foreword.internal.write.ModelWriter.OrderParameters;
import dev.foreword.model.ModelInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A model file as input to pruning, which needs to know how often each context occurs. A model that
 * was not pruned to a size stores that; for any other, it is estimated from the model's
 * probabilities.
 */
public final class StoredModelSource implements ContextSource {
  private static final int SHARDS = 512;

  /** Stands in for the length of a training text that is not known. */
  private static final double ASSUMED_TOKENS = 1e9;

  private static final int BIGRAM_STEPS = 4;

  private final ModelFile file;
  private final Metadata metadata;
  private final float[] frequencies;

  public StoredModelSource(ModelFile file, int threads) {
    this.file = file;
    ModelInfo info = file.info();
    Vocabulary vocabulary = file.vocabulary();
    List<Term> terms = new ArrayList<>(vocabulary.size());
    float[] unigrams = new float[vocabulary.size()];
    for (int id = 0; id < unigrams.length; id++) {
      terms.add(vocabulary.term(id));
      unigrams[id] = file.unigrams().probability(id);
    }
    List<OrderParameters> orderParameters = new ArrayList<>();
    for (ModelInfo.Order order : info.orders()) {
      orderParameters.add(
          new OrderParameters(
              order.discounts(), order.fallbackDiscounts(), file.leafRules().get(order.n() - 1)));
    }
    metadata =
        new Metadata(
            info.smoothing(), info.text(), info.tokens(), orderParameters, terms, unigrams);
    // Relative frequencies are exact already, and count the words that nothing follows too.
    boolean stored =
        file.layout().keepsTotals() && info.order() > 1 && info.smoothing().isNormalised();
    frequencies = stored ? storedFrequencies(threads) : impliedFrequencies();
  }

  /** About how often each term occurs in the training text. */
  public float[] frequencies() {
    return frequencies;
  }

  private float[] storedFrequencies(int threads) {
    float[] found = new float[metadata.terms().size()];
    Workers.forEach(
        threads,
        shards(),
        () -> found,
        (into, shard) -> {
          for (int word = firstWord(shard); word < endWord(shard); word++) {
            TrieNode root = file.root(word);
            into[word] =
                root == null ? metadata.unigrams()[word] * metadata.tokens() : occurrences(root);
          }
        });
    return found;
  }

  private static float occurrences(TrieNode node) {
    double inLonger = node.leaves();
    for (int branch = 0; branch < node.branches(); branch++) {
      inLonger += occurrences(node.branchAt(branch));
    }
    return (float) Math.max(inLonger, node.total());
  }

  /**
   * Kneser-Ney's unigrams are not frequencies. A few power iterations over the bigrams approach the
   * stationary distribution, which is.
   */
  private float[] impliedFrequencies() {
    float[] unigrams = metadata.unigrams();
    double[] shares = new double[unigrams.length];
    for (int id = Term.UNKNOWN; id < shares.length; id++) {
      shares[id] = unigrams[id];
    }
    for (int step = 0; step < BIGRAM_STEPS && metadata.smoothing().isNormalised(); step++) {
      shares = step(shares);
    }
    double tokens = metadata.tokens() > 0 ? (double) metadata.tokens() : ASSUMED_TOKENS;
    float[] found = new float[shares.length];
    for (int id = 0; id < found.length; id++) {
      found[id] = (float) (Math.min(shares[id], 1) * tokens);
    }
    return found;
  }

  private double[] step(double[] shares) {
    float[] unigrams = metadata.unigrams();
    double[] next = new double[shares.length];
    double backedOff = 0;
    for (int word = Term.UNKNOWN; word < shares.length; word++) {
      TrieNode root = file.root(word);
      double backoff = root == null ? 1 : root.backoff();
      backedOff += shares[word] * backoff;
      for (int index = 0; root != null && index < root.size(); index++) {
        int follower = root.word(index);
        next[follower] += shares[word] * (root.probability(index) - backoff * unigrams[follower]);
      }
    }
    for (int word = Term.UNKNOWN; word < shares.length; word++) {
      next[word] = Math.max(0, next[word] + backedOff * unigrams[word]);
    }
    return next;
  }

  /** The oldest word's frequency, times the probability of each word after it. */
  private float impliedTotal(int[] context, int start) {
    double total = frequencies[context[start]];
    for (int at = start + 1; at < context.length; at++) {
      total *= Math.min(1, file.match(context, start, at).probability(context[at]));
    }
    return (float) total;
  }

  @Override
  public Metadata metadata() {
    return metadata;
  }

  @Override
  public int shards() {
    return Math.min(SHARDS, metadata.terms().size());
  }

  @Override
  public int firstWord(int shard) {
    return (int) ((long) metadata.terms().size() * shard / shards());
  }

  @Override
  public int endWord(int shard) {
    return firstWord(shard + 1);
  }

  @Override
  public Walker newWalker() {
    return new TrieWalker();
  }

  /** Reads the stored contexts back into a sink, as they were written. */
  private final class TrieWalker implements Walker {
    private final int[] context = new int[metadata.order() - 1];

    /** The followers of the open context at each depth. */
    private final Followers[] open = new Followers[metadata.order()];

    TrieWalker() {
      Arrays.setAll(open, depth -> new Followers());
    }

    @Override
    public void walk(int shard, ContextSink sink) {
      for (int word = firstWord(shard); word < endWord(shard); word++) {
        TrieNode root = file.root(word);
        if (root != null) {
          walk(root, word, sink);
        }
      }
    }

    private void walk(TrieNode node, int oldestWord, ContextSink sink) {
      int depth = node.depth();
      load(node);
      int start = context.length - depth;
      context[start] = oldestWord;
      open[depth].total = file.layout().keepsTotals() ? node.total() : impliedTotal(context, start);
      for (int leaf = 0; leaf < node.leaves(); leaf++) {
        sink.leaf(depth + 1, node.leafWord(leaf, depth + 1), node.leafFollower(leaf));
        for (int length = depth + 2; length < open.length; length++) {
          sink.olderWord(depth + 1, length, node.leafWord(leaf, length));
        }
      }
      for (int branch = 0; branch < node.branches(); branch++) {
        walk(node.branchAt(branch), node.branchWord(branch), sink);
      }
      sink.context(depth, oldestWord, open[depth]);
    }

    private void load(TrieNode node) {
      Followers own = open[node.depth()];
      Followers parent = open[node.depth() - 1];
      own.resize(node.size());
      own.backoff = node.backoff();

      int index = -1;
      for (int i = 0; i < own.size; i++) {
        int word = node.word(i);
        index =
            node.depth() == 1
                ? word
                : Arrays.binarySearch(parent.words, index + 1, parent.size, word);
        if (index < 0) {
          throw file.malformed();
        }
        own.words[i] = word;
        own.parentIndexes[i] = index;
        own.probabilities[i] = node.probability(i);
      }
    }
  }
}
