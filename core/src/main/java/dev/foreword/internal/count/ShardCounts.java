package dev.foreword.internal.count;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.Pages;

/**
 * One shard's counts, packed: a tree of contexts for each word of its range, newest word first.
 *
 * <pre>
 * shard    = context...                    one for each word
 * context  = size follower... [child... 0] no children at the longest length, or if size is 0
 * follower = step count                    the step is to its index among the parent's followers
 * child    = step*2 context                the step is to the older word that makes this context
 *          | step*2+1 index word...        a context seen once: its follower, and its older words
 * </pre>
 *
 * @param firstWord the first id of the range
 * @param endWord one past the last id
 */
public record ShardCounts(int firstWord, int endWord, Pages pages) {
  /** Starts a walk from the first word. */
  public Cursor cursor() {
    return new Cursor(new PageReader(pages));
  }

  /** Reads the tree depth first. The calls must follow the grammar above. */
  public static final class Cursor {
    private final PageReader numbers;
    private boolean seenOnce;

    private Cursor(PageReader numbers) {
      this.numbers = numbers;
    }

    /** Starts a context, and gives the number of its different followers. */
    public int size() {
      return (int) numbers.read();
    }

    /**
     * Reads the followers, in order of id: each one's index among the followers of the parent
     * context, and its count. For a context of one word, the index is the id.
     */
    public void followers(int size, int[] indexes, long[] counts) {
      int index = 0;
      for (int i = 0; i < size; i++) {
        index += (int) numbers.read();
        indexes[i] = index;
        counts[i] = numbers.read();
      }
    }

    /** The older word of the child after {@code previous} (0 at first), or 0 if none is left. */
    public int nextChild(int previous) {
      long step = numbers.read();
      seenOnce = (step & 1) == 1;
      return step == 0 ? 0 : previous + (int) (step >>> 1);
    }

    /** Whether the child occurs just once in the text. */
    public boolean childSeenOnce() {
      return seenOnce;
    }

    /** For a child seen once: the index of its follower among its parent's. */
    public int onlyFollower() {
      return (int) numbers.read();
    }

    /** Then each older word up to the longest context; a gap where the sentence has no more. */
    public int olderWord() {
      return (int) numbers.read();
    }
  }
}
