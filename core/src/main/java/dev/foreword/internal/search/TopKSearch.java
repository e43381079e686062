package dev.foreword.internal.search;

import dev.foreword.internal.model.CaseVariants;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.TrieNode;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Term;
import java.util.function.IntPredicate;

/**
 * Finds exactly the words that scoring every word would find, from a few entries of each list.
 *
 * <p>A word's probability comes from the longest context that it follows, so each list offers its
 * best words that no longer context has. A long list's head nearly always settles that. When it
 * does not, and for a range of ids, the tree of maxima leads to the best entries first.
 */
public final class TopKSearch {
  private final ContextMatch match;
  private final IntPredicate allowed;
  private final TopK top;

  private TrieNode node;
  private double scale;

  /** Entries that rank at or above this one were offered from the head. */
  private float headFloor;

  private int headFloorWord;

  /** Searches add to {@code top}; only words that are {@code allowed} get in. */
  public TopKSearch(ContextMatch match, IntPredicate allowed, TopK top) {
    this.match = match;
    this.allowed = CaseVariants.oneOfEach(match, allowed);
    this.top = top;
    this.node = match.node(0);
  }

  /** Searches all the words of the vocabulary. */
  public void searchAll(Vocabulary vocabulary) {
    search(vocabulary.firstWord(), vocabulary.size(), 1, true);
  }

  /**
   * Searches a range of word ids, with their probabilities times {@code weight} as scores. No two
   * searches into the same top may overlap.
   */
  public void search(int firstWord, int endWord, double weight) {
    search(firstWord, endWord, weight, false);
  }

  private void search(int firstWord, int endWord, double weight, boolean allWords) {
    int only = match.leafWord();
    if (only >= firstWord && only < endWord) {
      double score = weight * match.probability(only);
      if (top.accepts(only, score) && allowed.test(only)) {
        top.add(only, score, match.lengthFor(only));
      }
    }
    for (int depth = match.deepest(); depth >= 0; depth--) {
      node = match.node(depth);
      scale = weight * match.backoffTo(depth);
      headFloor = Float.POSITIVE_INFINITY;
      if (!node.isLong()) {
        scan(0, node.size(), firstWord, endWord);
      } else if (top.mayAccept(scale * node.highest()) && !(allWords && headSuffices())) {
        searchTree(node.firstIndexFrom(firstWord), node.firstIndexFrom(endWord));
      }
    }
  }

  /** Offers the head, and tells whether no other entry can get in. */
  private boolean headSuffices() {
    for (int rank = 0; rank < Layout.TOP_WORDS; rank++) {
      headFloorWord = node.topWord(rank);
      headFloor = node.topProbability(rank);
      if (headFloorWord == Term.GAP || !top.accepts(headFloorWord, scale * headFloor)) {
        return true;
      }
      offer(headFloorWord, scale * headFloor);
    }
    return false;
  }

  private void searchTree(int from, int to) {
    int level = 0;
    while (from < to
        && ((to - 1) >>> (level * Layout.FANOUT_BITS)) - (from >>> (level * Layout.FANOUT_BITS))
            >= Layout.FANOUT) {
      level++;
    }
    descend(level, from, to);
  }

  /** Visits, best first, the few groups of a level that cover the places. */
  private void descend(int level, int from, int to) {
    if (level == 0) {
      scan(from, to, 0, Integer.MAX_VALUE);
      return;
    }
    int shift = level * Layout.FANOUT_BITS;
    int firstGroup = from >>> shift;
    float[] maxima = new float[((to - 1) >>> shift) - firstGroup + 1];
    long levelAt = node.maximaAt(level);
    for (int i = 0; i < maxima.length; i++) {
      maxima[i] = node.maximum(levelAt, firstGroup + i);
    }
    for (int visited = 0; visited < maxima.length; visited++) {
      int best = 0;
      for (int i = 1; i < maxima.length; i++) {
        best = maxima[i] > maxima[best] ? i : best;
      }
      int start = Math.max(from, (firstGroup + best) << shift);
      // The first word decides a tie, which keeps a list of equal counts from being read through.
      if (!top.accepts(node.word(start), scale * maxima[best])) {
        return;
      }
      descend(level - 1, start, Math.min(to, (firstGroup + best + 1) << shift));
      maxima[best] = -1;
    }
  }

  private void scan(int from, int to, int firstWord, int endWord) {
    for (int place = from; place < to; place++) {
      float probability = node.probability(place);
      double score = scale * probability;
      if (top.mayAccept(score) && probability <= headFloor) {
        int word = node.word(place);
        boolean wasInHead = probability == headFloor && word <= headFloorWord;
        if (word >= firstWord && word < endWord && !wasInHead && top.accepts(word, score)) {
          offer(word, score);
        }
      }
    }
  }

  private void offer(int word, double score) {
    if (!top.surelyContains(word)
        && !match.followsLonger(word, node.depth())
        && allowed.test(word)) {
      top.add(word, score, node.depth());
    }
  }
}
