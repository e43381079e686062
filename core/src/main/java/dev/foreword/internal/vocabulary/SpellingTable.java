package dev.foreword.internal.vocabulary;

import dev.foreword.internal.token.PackedSpelling;
import dev.foreword.internal.token.Term;
import java.util.Arrays;

/**
 * One thread's hash table of the spellings that it has read, with their counts. Case is folded
 * later, once for each spelling rather than once for each token.
 *
 * <p>A slot is two longs, so one cache line answers most look-ups: a {@link PackedSpelling}, then
 * the id and a count.
 */
public final class SpellingTable {
  private static final int FIRST_ID = Term.RESERVED.size();
  private static final int ID_BITS = 28;
  private static final long COUNT_UNIT = 1L << ID_BITS;
  private static final int FREQUENT_COUNT = 8;
  private static final int MAX_CHARACTERS = Integer.MAX_VALUE - 8;

  /**
   * The memory for a spelling, and for each of its characters, here and in {@link SortedSpellings}.
   */
  private static final int SPELLING_BYTES = 220;

  private static final int CHARACTER_BYTES = 6;

  private int slotBits = 12;
  private long[] slots = new long[2 << slotBits];
  private int size = FIRST_ID;

  /** The spellings end to end, and where each starts. */
  private char[] characters = new char[1 << 12];

  private int[] starts = new int[1 << 10];

  private long[] leadingCounts = new long[starts.length];

  /** Counts one occurrence of the spelling, and returns its id in this table. */
  public int add(char[] text, int start, int end, boolean leading) {
    return add(PackedSpelling.of(text, start, end), text, start, leading ? 1 : 0);
  }

  /** The text is read only if {@code packed} is a hash. {@code leading} is 1 or 0. */
  int add(long packed, char[] text, int start, int leading) {
    int slot = homeSlot(packed);
    while (slots[slot] != packed
        || (PackedSpelling.isHash(packed) && !matches(slot, text, start))) {
      if (slots[slot] == 0) {
        slot = insert(packed, text, start);
        break;
      }
      slot = next(slot);
    }
    slots[slot + 1] += COUNT_UNIT;
    int id = idAt(slot);
    leadingCounts[id & -leading]++; // without a branch, as id 0 is no spelling
    return id;
  }

  /** Prefetches the slots of these spellings. In a loop of only loads, the cache misses overlap. */
  void prefetch(long[] packedSpellings, int count, int[] scratch) {
    for (int i = 0; i < count; i++) {
      scratch[i] = idAt(homeSlot(packedSpellings[i])) & (int) (packedSpellings[i] >> 63);
    }
    for (int i = 0; i < count; i++) {
      scratch[i] = characters[starts[scratch[i]]];
    }
  }

  /** One more than the largest id. */
  public int size() {
    return size;
  }

  /** About how much memory the spellings take, here and while they are sorted. */
  public long bytes() {
    return (long) size * SPELLING_BYTES + (long) starts[size] * CHARACTER_BYTES;
  }

  public String spelling(int id) {
    return new String(characters, starts[id], starts[id + 1] - starts[id]);
  }

  /** Receives one spelling. */
  public interface Visitor {
    void visit(int id, String spelling, long count, long leadingCount);
  }

  public void forEach(Visitor visitor) {
    long[] counts = new long[size];
    for (int slot = 0; slot < slots.length; slot += 2) {
      counts[idAt(slot)] = slots[slot + 1] >>> ID_BITS;
    }
    for (int id = FIRST_ID; id < size; id++) {
      visitor.visit(id, spelling(id), counts[id], leadingCounts[id]);
    }
  }

  private int insert(long packed, char[] text, int start) {
    long end = (long) starts[size] + PackedSpelling.length(packed);
    if (size + 1 == starts.length || end > characters.length || size * 4L > slots.length) {
      grow(end);
    }
    PackedSpelling.unpack(packed, text, start, characters, starts[size]);
    starts[size + 1] = (int) end;
    return put(packed, size++);
  }

  private void grow(long characterCount) {
    Term.checkCount(size + 1L);
    if (characterCount > MAX_CHARACTERS) {
      throw TermTable.tooLong();
    }
    if (characterCount > characters.length) {
      characters = Arrays.copyOf(characters, (int) Math.min(2 * characterCount, MAX_CHARACTERS));
    }
    if (size + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
      leadingCounts = Arrays.copyOf(leadingCounts, starts.length);
    }
    if (size * 4L > slots.length) {
      long[] old = slots;
      slots = new long[2 * old.length];
      slotBits++;
      // The common spellings go first, so that they are found in their home slots.
      rehash(old, FREQUENT_COUNT, Long.MAX_VALUE);
      rehash(old, 1, FREQUENT_COUNT);
    }
  }

  private void rehash(long[] old, long minCount, long endCount) {
    for (int slot = 0; slot < old.length; slot += 2) {
      long count = old[slot + 1] >>> ID_BITS;
      if (count < endCount && count >= minCount) {
        put(old[slot], old[slot + 1]);
      }
    }
  }

  private int put(long packed, long value) {
    int slot = homeSlot(packed);
    while (slots[slot] != 0) {
      slot = next(slot);
    }
    slots[slot] = packed;
    slots[slot + 1] = value;
    return slot;
  }

  private int homeSlot(long packed) {
    return 2 * PackedSpelling.homeSlot(packed, slotBits);
  }

  private int next(int slot) {
    return (slot + 2) & (slots.length - 1);
  }

  private int idAt(int slot) {
    return (int) (slots[slot + 1] & (COUNT_UNIT - 1));
  }

  private boolean matches(int slot, char[] text, int start) {
    int length = PackedSpelling.length(slots[slot]);
    int own = starts[idAt(slot)];
    return Arrays.equals(characters, own, own + length, text, start, start + length);
  }
}
