package dev.foreword.internal.model;

import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Term;

/**
 * A direct-mapped cache from a token as it is written to its id, for short Latin-1 tokens. A hit
 * reads one cache line, where the vocabulary reads three. {@code PackedSpelling} holds only eight
 * characters, which would leave many more tokens uncached.
 *
 * <p>Threads may share it without a lock. One half of an entry is stored XORed with the other, so a
 * torn write is detected (Hyatt and Mann's lockless hash table).
 */
final class TokenIdCache {
  /** Eight characters fill a long, and four more fit beside the id. */
  private static final int MAX_LENGTH = 12;

  private static final int ID_BITS = Integer.numberOfTrailingZeros(Term.MAX_COUNT);
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final Vocabulary vocabulary;
  private final int shift;

  /** Two for each entry. No token packs to 0, since none holds a NUL. */
  private final long[] slots;

  TokenIdCache(Vocabulary vocabulary, int slotBits) {
    this.vocabulary = vocabulary;
    this.shift = Long.SIZE - slotBits;
    this.slots = new long[2 << slotBits];
  }

  /** The language is always the model's. */
  int id(char[] text, int start, int end, CaseFolding folding) {
    long front = 0;
    long back = 0;
    int allBits = 0;
    for (int at = start; at < end; at++) {
      allBits |= text[at];
      front = front << Byte.SIZE | back >>> (Long.SIZE - Byte.SIZE);
      back = back << Byte.SIZE | text[at];
    }
    if (allBits > 0xFF || end - start > MAX_LENGTH) {
      return lookUp(text, start, end, folding);
    }
    long tag = front << 1 | (folding.foldsCase() ? 1 : 0);
    int slot = (int) (((back + tag) * MIXER) >>> shift) << 1;
    long tagged = slots[slot + 1];
    if (slots[slot] != (back ^ (tagged * MIXER)) || tagged >>> ID_BITS != tag) {
      tagged = tag << ID_BITS | lookUp(text, start, end, folding);
      slots[slot] = back ^ (tagged * MIXER);
      slots[slot + 1] = tagged;
    }
    return (int) tagged & (Term.MAX_COUNT - 1);
  }

  private int lookUp(char[] text, int start, int end, CaseFolding folding) {
    String spelling = new String(text, start, end - start);
    return vocabulary.id(folding.key(spelling));
  }
}
