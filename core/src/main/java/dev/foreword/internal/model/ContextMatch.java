package dev.foreword.internal.model;

import dev.foreword.internal.token.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The suffixes of one history that a model has as contexts: a node for each length, and perhaps a
 * leaf. A word's probability is the one in the longest context that it follows, times the back-off
 * weights of the contexts longer than that.
 */
public final class ContextMatch {
  private static final int NO_WORD = -1;

  private final Vocabulary vocabulary;
  private final TrieNode[] nodes;
  private final double[] backoffProducts;
  private final int deepest;

  /** The one follower of the longest match, where that occurs once. */
  private int leafWord = NO_WORD;

  private double leafProbability;
  private int length;

  /**
   * The context is the ids before {@code end}, as far back as {@code start} or a gap. Its last
   * {@code shared} ids are those of the earlier match, if there is one.
   */
  ContextMatch(
      ModelFile file, int[] ids, int start, int end, @Nullable ContextMatch earlier, int shared) {
    vocabulary = file.vocabulary();
    int longest = Math.min(file.layout().order() - 1, end - start);
    nodes = new TrieNode[longest + 1];
    backoffProducts = new double[longest + 1];
    nodes[0] = file.unigrams();
    int depth = 0;
    for (; earlier != null && depth < Math.min(shared, earlier.deepest); depth++) {
      nodes[depth + 1] = earlier.nodes[depth + 1];
    }
    for (; depth < longest; depth++) {
      int word = ids[end - 1 - depth];
      TrieNode child = depth == 0 ? file.root(word) : nodes[depth].branch(word);
      if (child == null) {
        break;
      }
      nodes[depth + 1] = child;
    }
    deepest = depth;
    length = depth;
    double scale = depth > 0 && depth < longest ? matchLeaf(file, ids, end, longest) : 1;
    for (; depth >= 0; depth--) {
      backoffProducts[depth] = scale;
      scale *= nodes[depth].backoff();
    }
  }

  /** Returns the product of the back-off weights along the leaf. */
  private double matchLeaf(ModelFile file, int[] ids, int end, int longest) {
    TrieNode parent = nodes[deepest];
    int leaf = parent.leaf(ids[end - 1 - deepest]);
    if (leaf < 0) {
      return 1;
    }
    int index = parent.leafFollower(leaf);
    leafWord = parent.word(index);
    leafProbability = parent.probability(index);
    List<LeafRule> rules = file.leafRules();
    double scale = 1;
    do {
      LeafRule rule = rules.get(++length);
      leafProbability = rule.probability(leafProbability);
      scale *= rule.backoff();
    } while (length < longest
        && ids[end - 1 - length] != Term.GAP
        && ids[end - 1 - length] == parent.leafWord(leaf, length + 1));
    return scale;
  }

  /** The probability that the token with this id comes next. */
  public double probability(int word) {
    if (word == leafWord) {
      return leafProbability;
    }
    for (int depth = deepest; ; depth--) {
      int index = nodes[depth].indexOf(word);
      if (index >= 0) {
        return backoffProducts[depth] * nodes[depth].probability(index);
      }
    }
  }

  /**
   * The same for many ids, in a fraction of the time. It goes from short contexts to long ones, as
   * fewer and fewer words follow them.
   */
  public double[] probabilities(int[] words) {
    int count = words.length;
    double[] probabilities = new double[count];
    int[] following = words.clone();
    int[] origins = new int[count];
    int[] indexes = new int[count];
    for (int i = 0; i < count; i++) {
      origins[i] = i;
      probabilities[i] = backoffProducts[0] * nodes[0].probability(words[i]);
    }
    for (int depth = 1, left = count; depth <= deepest && left > 0; depth++) {
      TrieNode node = nodes[depth];
      node.indexesOf(following, left, indexes);
      left = keepFound(left, indexes, following, origins);
      for (int i = 0; i < left; i++) {
        double listed = backoffProducts[depth] * node.probability(indexes[i]);
        probabilities[origins[i]] = following[i] == leafWord ? leafProbability : listed;
      }
    }
    return probabilities;
  }

  /** Moves the words that were found to the front, branch-free, and returns their number. */
  private static int keepFound(int count, int[] indexes, int[] words, int[] origins) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int index = indexes[i];
      indexes[kept] = index;
      words[kept] = words[i];
      origins[kept] = origins[i];
      kept += ~index >>> 31;
    }
    return kept;
  }

  /**
   * The probability that a mark, a class or a sentence's end comes next. Their ids are the lowest,
   * so they lead each list of followers.
   *
   * @param withoutContext that probability among the unigrams
   */
  public double probabilityOfNoWord(double withoutContext) {
    int end = vocabulary.firstWord();
    double sum = backoffProducts[0] * withoutContext;
    for (int depth = 1; depth <= deepest; depth++) {
      TrieNode node = nodes[depth];
      TrieNode parent = nodes[depth - 1];
      for (int index = 0, inParent = 0; index < node.size(); index++) {
        int id = node.word(index);
        if (id >= end) {
          break;
        }
        inParent = depth == 1 ? id : inParent;
        while (inParent < parent.size() - 1 && parent.word(inParent) < id) {
          inParent++;
        }
        if (id >= Term.BOUNDARY) {
          double own = backoffProducts[depth] * node.probability(index);
          own = id == leafWord && depth == deepest ? leafProbability : own;
          sum += own - backoffProducts[depth - 1] * parent.probability(inParent);
        }
      }
    }
    return sum;
  }

  /** The length of the longest context that the model has seen this token follow. */
  public int lengthFor(int word) {
    int depth = word == leafWord ? length : deepest;
    while (word != leafWord && nodes[depth].indexOf(word) < 0) {
      depth--;
    }
    return depth;
  }

  /** The length of the longest context that the model has seen. */
  public int length() {
    return length;
  }

  /** The product of the back-off weights of the matching contexts longer than this. */
  public double backoffTo(int contextLength) {
    return contextLength > deepest ? 1 : backoffProducts[contextLength];
  }

  /** Whether the word follows a matching context that is longer than {@code depth}. */
  public boolean followsLonger(int word, int depth) {
    // The followers of a still longer one are among those of the next.
    return word == leafWord || (depth < deepest && nodes[depth + 1].indexOf(word) >= 0);
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  public int deepest() {
    return deepest;
  }

  public TrieNode node(int depth) {
    return nodes[depth];
  }

  /** Negative if the longest match is no leaf. */
  public int leafWord() {
    return leafWord;
  }
}
