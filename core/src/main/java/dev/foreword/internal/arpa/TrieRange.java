package dev.foreword.internal.arpa;

import dev.foreword.internal.model.ContextCursor;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.token.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of the trie that one thread takes at a time: a range of last words or, for a common word,
 * a range of the words before it. The ranges depend on the model alone.
 */
record TrieRange(int firstWord, int endWord, int firstChild, int endChild) {
  /** About how many children and followers the one-word contexts of a range have. */
  private static final int SIZE = 4096;

  /** The children in each range of a word that needs several. Such children are large. */
  private static final int CHILDREN = 512;

  /** Visits contexts in pre-order. */
  interface Visitor {
    /** The words come newest first. A one-word context may come once in each of its ranges. */
    void visit(ContextCursor context, int[] words, int length);
  }

  static List<TrieRange> partition(ModelFile file) {
    List<TrieRange> ranges = new ArrayList<>();
    int words = file.vocabulary().size();
    int first = Term.UNKNOWN;
    int size = 0;
    for (int word = first; word < words; word++) {
      ContextCursor root = ContextCursor.of(file, word);
      int children = root == null ? 0 : root.children();
      size += root == null ? 0 : children + root.size();
      if (children > SIZE) {
        ranges.add(new TrieRange(first, word, 0, Integer.MAX_VALUE));
        for (int child = 0; child < children; child += CHILDREN) {
          ranges.add(new TrieRange(word, word + 1, child, child + CHILDREN));
        }
      } else if (size >= SIZE || word == words - 1) {
        ranges.add(new TrieRange(first, word + 1, 0, Integer.MAX_VALUE));
      } else {
        continue;
      }
      first = word + 1;
      size = 0;
    }
    return ranges;
  }

  /** Whether this range covers the followers of its one-word contexts. Only one range does. */
  boolean ownsRoots() {
    return firstChild == 0;
  }

  /** Visits the contexts of up to {@code longest} words. */
  void walk(ModelFile file, int longest, Visitor visitor) {
    int[] words = new int[longest];
    for (int word = firstWord; word < endWord; word++) {
      ContextCursor root = ContextCursor.of(file, word);
      if (root != null) {
        words[0] = word;
        walk(root, words, 1, visitor);
      }
    }
  }

  private void walk(ContextCursor context, int[] words, int length, Visitor visitor) {
    visitor.visit(context, words, length);
    if (length == words.length || words[length - 1] == Term.BOUNDARY) {
      return;
    }
    int end = length == 1 ? Math.min(endChild, context.children()) : context.children();
    for (int child = length == 1 ? firstChild : 0; child < end; child++) {
      words[length] = context.childWord(child);
      walk(context.child(child), words, length + 1, visitor);
    }
  }
}
