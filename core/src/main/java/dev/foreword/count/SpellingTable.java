package dev.foreword.count;

import dev.foreword.text.token.Term;
import java.util.Arrays;

/**
 * One thread's table of the spellings that it has read, with their counts. Case is folded later,
 * once for each spelling rather than once for each token.
 *
 * <p>A slot is two longs, so one cache line answers most look-ups: a tag, then the id and a count.
 * A short ASCII spelling is its own tag. Any other has a hash as its tag, and is then compared.
 */
public final class SpellingTable {
  private static final int FIRST_ID = Term.RESERVED.size();
  private static final int INLINE_LENGTH = 9;
  private static final long MIXER = 0x9E3779B97F4A7C15L;
  private static final int ID_BITS = 28;
  private static final long ONE_USE = 1L << ID_BITS;

  /** What a spelling takes here and as one of the {@link Spellings}, and each of its characters. */
  private static final int SPELLING_BYTES = 220;

  private static final int CHARACTER_BYTES = 6;

  private long characters;
  private long[] slots = new long[2 << 12];
  private int shift = Long.SIZE - 12;
  private int size = FIRST_ID;
  private String[] spellings = new String[1 << 10];
  private long[] leadingUses = new long[1 << 10];

  /** Counts one use of the spelling, and returns its id in this table. */
  public int add(char[] text, int start, int end, boolean leading) {
    long tag = 0;
    int allBits = 0;
    for (int at = start; at < end; at++) {
      tag = tag << 7 ^ text[at];
      allBits |= text[at];
    }
    if (allBits >= 0x80 || end - start > INLINE_LENGTH) {
      tag = hash(text, start, end);
    }
    int slot = home(tag);
    while (slots[slot] != tag || (tag < 0 && !spells(idAt(slot), text, start, end))) {
      if (slots[slot] == 0) {
        slot = insert(tag, new String(text, start, end - start));
        break;
      }
      slot = next(slot);
    }
    slots[slot + 1] += ONE_USE;
    int id = idAt(slot);
    if (leading) {
      leadingUses[id]++;
    }
    return id;
  }

  /** One more than the largest id. */
  public int size() {
    return size;
  }

  /** About how much memory the spellings take, here and while they are sorted. */
  public long bytes() {
    return (long) size * SPELLING_BYTES + characters * CHARACTER_BYTES;
  }

  public String spelling(int id) {
    return spellings[id];
  }

  /** Hears one spelling. */
  public interface Visitor {
    void visit(int id, String spelling, long uses, long leadingUses);
  }

  public void forEach(Visitor visitor) {
    long[] uses = new long[size];
    for (int slot = 0; slot < slots.length; slot += 2) {
      uses[idAt(slot)] = slots[slot + 1] >>> ID_BITS;
    }
    for (int id = FIRST_ID; id < size; id++) {
      visitor.visit(id, spellings[id], uses[id], leadingUses[id]);
    }
  }

  private int insert(long tag, String spelling) {
    Term.checkCount(size + 1L);
    if (size == spellings.length) {
      spellings = Arrays.copyOf(spellings, size * 2);
      leadingUses = Arrays.copyOf(leadingUses, size * 2);
    }
    if (size * 4L > slots.length) {
      long[] old = slots;
      slots = new long[old.length * 2];
      shift--;
      for (int slot = 0; slot < old.length; slot += 2) {
        if (old[slot] != 0) {
          place(old[slot], old[slot + 1]);
        }
      }
    }
    spellings[size] = spelling;
    characters += spelling.length();
    return place(tag, size++);
  }

  private int place(long tag, long value) {
    int slot = home(tag);
    while (slots[slot] != 0) {
      slot = next(slot);
    }
    slots[slot] = tag;
    slots[slot + 1] = value;
    return slot;
  }

  private int home(long tag) {
    return (int) ((tag * MIXER) >>> shift) << 1;
  }

  private int next(int slot) {
    return (slot + 2) & (slots.length - 1);
  }

  private int idAt(int slot) {
    return (int) (slots[slot + 1] & (ONE_USE - 1));
  }

  private boolean spells(int id, char[] text, int start, int end) {
    String spelling = spellings[id];
    if (spelling.length() != end - start) {
      return false;
    }
    for (int at = start; at < end; at++) {
      if (spelling.charAt(at - start) != text[at]) {
        return false;
      }
    }
    return true;
  }

  /** Negative, which no inline tag is. */
  private static long hash(char[] text, int start, int end) {
    long hash = 0;
    for (int at = start; at < end; at++) {
      hash = (Long.rotateLeft(hash, 23) ^ text[at]) * MIXER;
    }
    return hash | Long.MIN_VALUE;
  }
}
