package dev.foreword.predict.profile;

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

  private static final int PARENT = 0;
  private static final int TOKEN = 1;
  private static final int COUNT = 2;
  private static final int PLACE = 3;

  /** The start of the phrase's list in {@link #lists}, or 0 if it has no follower. */
  private static final int LIST = 4;

  private static final int FIELDS = 5;

  // A list is these two numbers and then its followers, with room up to a power of two.
  private static final int SIZE = 0;
  private static final int TOTAL = 1;
  private static final int FOLLOWERS = 2;

  private int[] phrases = new int[16 * FIELDS];
  private int phraseCount = 1;
  private int[] lists = new int[64];

  /** The first list is the empty one. */
  private int listsEnd = FOLLOWERS;

  /** A hash table of phrases by parent and token, where 0 marks a free slot. */
  private int[] slots = new int[32];

  /** The phrase that adds this token to another, or {@link #NONE}. */
  public int find(int parent, int token) {
    int phrase = parent == NONE ? 0 : slots[slotOf(parent, token)];
    return phrase == 0 ? NONE : phrase;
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

  /** Counts the token once more after the parent, and returns the phrase that they make. */
  int add(int parent, int token) {
    int slot = slotOf(parent, token);
    int phrase = slots[slot] != 0 ? slots[slot] : create(parent, token, slot);
    int followersAt = list(parent) + FOLLOWERS;
    int place = phrases[phrase * FIELDS + PLACE];
    // Trading places with the first follower of the same count keeps the list in order.
    int first = count(phrase) == 0 ? place : firstWithCount(followersAt, place, count(phrase));
    put(followersAt, place, lists[followersAt + first]);
    put(followersAt, first, phrase);
    phrases[phrase * FIELDS + COUNT]++;
    lists[list(parent) + TOTAL]++;
    return phrase;
  }

  private int firstWithCount(int followersAt, int place, int count) {
    if (place == 0 || count(lists[followersAt + place - 1]) > count) {
      return place;
    }
    int low = 0;
    for (int high = place; low < high; ) {
      int middle = (low + high) >>> 1;
      if (count(lists[followersAt + middle]) > count) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int create(int parent, int token, int slot) {
    int phrase = phraseCount++;
    if (phraseCount * FIELDS > phrases.length) {
      phrases = Arrays.copyOf(phrases, phrases.length + phrases.length / 2);
    }
    phrases[phrase * FIELDS + PARENT] = parent;
    phrases[phrase * FIELDS + TOKEN] = token;
    slots[slot] = phrase;
    int size = followers(parent);
    if (Integer.bitCount(size) <= 1) {
      moveList(parent, Math.max(1, 2 * size));
    }
    put(list(parent) + FOLLOWERS, size, phrase);
    lists[list(parent) + SIZE]++;
    if (phraseCount > slots.length / 3 * 2) {
      rehash();
    }
    return phrase;
  }

  private void moveList(int phrase, int room) {
    int start = listsEnd;
    listsEnd += FOLLOWERS + room;
    if (listsEnd > lists.length) {
      lists = Arrays.copyOf(lists, listsEnd + listsEnd / 2);
    }
    System.arraycopy(lists, list(phrase), lists, start, FOLLOWERS + followers(phrase));
    phrases[phrase * FIELDS + LIST] = start;
  }

  private void put(int followersAt, int place, int phrase) {
    lists[followersAt + place] = phrase;
    phrases[phrase * FIELDS + PLACE] = place;
  }

  private int list(int phrase) {
    return phrase == NONE ? 0 : phrases[phrase * FIELDS + LIST];
  }

  /** The slot of the phrase, or the free one where it belongs. */
  private int slotOf(int parent, int token) {
    int slot = home(parent, token);
    for (int phrase = slots[slot]; phrase != 0; phrase = slots[slot]) {
      if (phrases[phrase * FIELDS + PARENT] == parent && token(phrase) == token) {
        break;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int home(int parent, int token) {
    long hash = ((long) parent << Integer.SIZE | token) * 0x9E3779B97F4A7C15L;
    return (int) (hash >>> (Long.SIZE - Integer.numberOfTrailingZeros(slots.length)));
  }

  private void rehash() {
    slots = new int[slots.length * 2];
    for (int phrase = 1; phrase < phraseCount; phrase++) {
      int slot = home(phrases[phrase * FIELDS + PARENT], token(phrase));
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = phrase;
    }
  }
}
