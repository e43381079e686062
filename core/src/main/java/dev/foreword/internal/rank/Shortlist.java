package dev.foreword.internal.rank;

import org.jspecify.annotations.Nullable;

/** The words that the ranker rescores at one place, as a list and a hash table by id. */
final class Shortlist {
  private final CandidateFeatures[] all;
  private int size;
  private final @Nullable CandidateFeatures[] slots;
  private final int shift;

  /** It takes at most {@code capacity} words. */
  Shortlist(int capacity) {
    all = new CandidateFeatures[capacity];
    shift = Integer.numberOfLeadingZeros(2 * capacity + 1);
    slots = new CandidateFeatures[1 << (Integer.SIZE - shift)];
  }

  int size() {
    return size;
  }

  CandidateFeatures get(int index) {
    return all[index];
  }

  /** The entry with this id, which is added if there was none. */
  CandidateFeatures add(int id, @Nullable String unknownKey) {
    int slot = slot(id);
    CandidateFeatures word = slots[slot];
    if (word == null) {
      word = new CandidateFeatures(id, unknownKey);
      slots[slot] = word;
      all[size++] = word;
    }
    return word;
  }

  @Nullable CandidateFeatures find(int id) {
    return slots[slot(id)];
  }

  @Nullable CandidateFeatures findUnknown(String key) {
    for (int i = 0; i < size; i++) {
      if (key.equals(all[i].unknownKey)) {
        return all[i];
      }
    }
    return null;
  }

  private int slot(int id) {
    int slot = (id * 0x9E3779B9) >>> shift;
    for (CandidateFeatures word = slots[slot]; word != null && word.id != id; word = slots[slot]) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
