package dev.foreword.internal.profile;

import static dev.foreword.internal.profile.PhraseIndex.ORDER;

import java.util.Arrays;

/**
 * A growing trie of phrases and their counts, in flat arrays. Each phrase keeps its followers, the
 * phrases that are one token longer, in order of falling count.
 */
public final class PhraseCounts {
  /** The phrase of no tokens. */
  public static final int EMPTY = 0;

  /** Stands for a phrase that never occurred. */
  public static final int NONE = -1;

  /** Instead of a token: no phrase goes across it. */
  static final int BREAK = -1;

  private static final int PARENT = 0;
  private static final int TOKEN = 1;
  private static final int COUNT = 2;
  private static final int RANK = 3;

  /** The start of the phrase's list in {@link #lists}, or 0 if it has no follower. */
  private static final int LIST = 4;

  private static final int FIELDS = 5;

  // A list is these two numbers and then its followers, with room up to a power of two.
  private static final int SIZE = 0;
  private static final int TOTAL = 1;
  private static final int FOLLOWERS = 2;

  /** Shorter lists are not hashed. Most are that short, which keeps the hash table small. */
  private static final int MAX_LINEAR_SEARCH = 8;

  private int[] phrases;
  private int phraseCount = 1;
  private int[] lists;

  /** The first list is the empty one. */
  private int listsEnd = FOLLOWERS;

  /** A hash table of the phrases in longer lists, by parent and token. 0 marks a free slot. */
  private int[] slots = {};

  private int inLongerLists;

  /** By length, the phrases that end with the last token. */
  private final int[] suffixes = new int[ORDER];

  /** Starts with room for about this many phrases. */
  PhraseCounts(int capacity) {
    phrases = new int[(capacity + 16) * FIELDS];
    lists = new int[2 * capacity + 64];
    add(BREAK);
  }

  /** The phrase that adds this token to another, or {@link #NONE}. */
  public int find(int parent, int token) {
    int size = followers(parent);
    if (size > MAX_LINEAR_SEARCH) {
      int phrase = slots[slotOf(parent, token)];
      return phrase == 0 ? NONE : phrase;
    }
    for (int rank = 0; rank < size; rank++) {
      if (token(follower(parent, rank)) == token) {
        return follower(parent, rank);
      }
    }
    return NONE;
  }

  public int count(int phrase) {
    return phrase == NONE ? 0 : phrases[phrase * FIELDS + COUNT];
  }

  /** The last token of the phrase. */
  public int token(int phrase) {
    return phrases[phrase * FIELDS + TOKEN];
  }

  /** The number of different followers. */
  public int followers(int phrase) {
    return lists[list(phrase) + SIZE];
  }

  /** The sum of the followers' counts. */
  public int total(int phrase) {
    return lists[list(phrase) + TOTAL];
  }

  /** The follower of this rank, from 0 for the most frequent. */
  public int follower(int phrase, int rank) {
    return lists[list(phrase) + FOLLOWERS + rank];
  }

  /** Counts the phrases that end with this token, which is the next of the text. */
  void add(int token) {
    for (int length = ORDER; length > 0; length--) {
      int parent = suffixes[length - 1];
      int phrase = token == BREAK || parent == NONE ? NONE : add(parent, token);
      if (length < ORDER) {
        suffixes[length] = phrase;
      }
    }
  }

  /** Counts the token once more after the parent, and returns the phrase that they make. */
  private int add(int parent, int token) {
    int phrase = find(parent, token);
    if (phrase == NONE) {
      return create(parent, token);
    }
    int followersAt = list(parent) + FOLLOWERS;
    int rank = phrases[phrase * FIELDS + RANK];
    // Swapping with the first follower of the same count keeps the list in order.
    int first = firstWithCount(followersAt, rank, count(phrase));
    put(followersAt, rank, lists[followersAt + first]);
    put(followersAt, first, phrase);
    phrases[phrase * FIELDS + COUNT]++;
    lists[list(parent) + TOTAL]++;
    return phrase;
  }

  private int firstWithCount(int followersAt, int rank, int count) {
    if (rank == 0 || count(lists[followersAt + rank - 1]) > count) {
      return rank;
    }
    int low = 0;
    for (int high = rank; low < high; ) {
      int middle = (low + high) >>> 1;
      if (count(lists[followersAt + middle]) > count) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int create(int parent, int token) {
    int size = followers(parent);
    if (Integer.bitCount(size) <= 1) {
      reserveFollowers(parent, size + 1);
    }
    int phrase = append(parent, token, 1);
    if (inLongerLists > slots.length / 3 * 2) {
      rehash();
    } else if (size >= MAX_LINEAR_SEARCH) {
      for (int rank = size == MAX_LINEAR_SEARCH ? 0 : size; rank <= size; rank++) {
        hash(follower(parent, rank));
      }
    }
    return phrase;
  }

  /** Moves the phrase's list to where it can grow to this size, which is at least 1. */
  void reserveFollowers(int phrase, int size) {
    int start = listsEnd;
    listsEnd += FOLLOWERS + Integer.highestOneBit(2 * size - 1);
    if (listsEnd > lists.length) {
      lists = Arrays.copyOf(lists, listsEnd + listsEnd / 2);
    }
    System.arraycopy(lists, list(phrase), lists, start, FOLLOWERS + followers(phrase));
    phrases[phrase * FIELDS + LIST] = start;
  }

  /** Puts a new phrase last in a list that has room. It is found only after {@link #rehash}. */
  int append(int parent, int token, int count) {
    int phrase = phraseCount++;
    if (phraseCount * FIELDS > phrases.length) {
      phrases = Arrays.copyOf(phrases, phrases.length + phrases.length / 2);
    }
    phrases[phrase * FIELDS + PARENT] = parent;
    phrases[phrase * FIELDS + TOKEN] = token;
    phrases[phrase * FIELDS + COUNT] = count;
    int list = list(parent);
    int size = lists[list + SIZE]++;
    lists[list + TOTAL] += count;
    put(list + FOLLOWERS, size, phrase);
    inLongerLists +=
        size < MAX_LINEAR_SEARCH ? 0 : size == MAX_LINEAR_SEARCH ? MAX_LINEAR_SEARCH + 1 : 1;
    return phrase;
  }

  private void put(int followersAt, int rank, int phrase) {
    lists[followersAt + rank] = phrase;
    phrases[phrase * FIELDS + RANK] = rank;
  }

  private int list(int phrase) {
    return phrase == NONE ? 0 : phrases[phrase * FIELDS + LIST];
  }

  private int parent(int phrase) {
    return phrases[phrase * FIELDS + PARENT];
  }

  /** The slot of the phrase, or the free one where it belongs. */
  private int slotOf(int parent, int token) {
    int slot = firstSlot(parent, token);
    for (int phrase = slots[slot]; phrase != 0; phrase = slots[slot]) {
      if (parent(phrase) == parent && token(phrase) == token) {
        break;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int firstSlot(int parent, int token) {
    long hash = ((long) parent << Integer.SIZE | token) * 0x9E3779B97F4A7C15L;
    return (int) (hash >>> (Long.SIZE - Integer.numberOfTrailingZeros(slots.length)));
  }

  private void hash(int phrase) {
    int slot = firstSlot(parent(phrase), token(phrase));
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = phrase;
  }

  /** Makes the hash table anew, with room to grow. */
  void rehash() {
    slots = new int[Integer.highestOneBit(3 * inLongerLists + 64)];
    for (int phrase = 1; phrase < phraseCount; phrase++) {
      if (followers(parent(phrase)) > MAX_LINEAR_SEARCH) {
        hash(phrase);
      }
    }
  }
}
