package dev.foreword.internal.model;

import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Tokenizer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A model's terms, read in place: from key to id, and from id to key and spelling. */
public final class Vocabulary {
  /** Ends a key that a spelling follows, and a spelling that a token follows. None holds it. */
  public static final int SEPARATOR = 0;

  /** The key, the spelling and the token of the longest term. */
  private static final int MAX_ENTRY_BYTES = 12 * Tokenizer.MAX_RUN_LENGTH;

  private static final int SHARED_CACHE_BITS = 15;

  /**
   * The positions of the tables. The text starts the body.
   *
   * @param foreignTokens whether any term's token differs from its key
   * @param hasVariants whether any terms share a key
   */
  public record Tables(long offsetsAt, long slotsAt, boolean foreignTokens, boolean hasVariants) {}

  private final ChecksummedBits bits;
  private final int size;
  private final int firstWord;
  private final int wordBits;
  private final long offsetsAt;
  private final int offsetBits;
  private final long slotsAt;
  private final boolean foreignTokens;
  private final boolean hasVariants;
  private volatile @Nullable Map<String, Integer> idsByToken;
  private @Nullable TokenIdCache sharedCache;

  Vocabulary(ChecksummedBits bits, Layout layout, Tables tables) {
    this.bits = bits;
    this.size = layout.terms();
    this.firstWord = layout.firstWord();
    this.wordBits = layout.wordBits();
    this.offsetsAt = tables.offsetsAt();
    this.offsetBits = offsetBits(offsetsAt);
    this.slotsAt = tables.slotsAt();
    this.foreignTokens = tables.foreignTokens();
    this.hasVariants = tables.hasVariants();
  }

  public static int offsetBits(long offsetsAt) {
    return Layout.bitsFor(offsetsAt / Byte.SIZE);
  }

  public static int slotCount(int terms) {
    return 2 * terms;
  }

  /** 64-bit FNV-1a. */
  public static long hash(byte[] key, int length) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < length; i++) {
      hash = (hash ^ (key[i] & 0xFF)) * 0x100000001B3L;
    }
    return hash;
  }

  public static int homeSlot(long hash, int slotCount) {
    return (int) ((((hash * 0x9E3779B97F4A7C15L) >>> 32) * slotCount) >>> 32);
  }

  /** One more than the largest id. */
  public int size() {
    return size;
  }

  /** The ids from here on are words, in order of their keys' code points. */
  public int firstWord() {
    return firstWord;
  }

  /** The id of a key, or {@link Term#UNKNOWN}. */
  public int id(String key) {
    byte[] bytes = key.getBytes(StandardCharsets.UTF_8);
    int slotCount = slotCount(size);
    int slot = homeSlot(hash(bytes, bytes.length), slotCount);
    for (int probes = 0; probes < slotCount; probes++) {
      int id = bits.readInt(slotsAt + (long) slot * wordBits, wordBits);
      if (id == 0) {
        return Term.UNKNOWN;
      }
      if (hasKey(id, bytes)) {
        return id;
      }
      slot = slot + 1 == slotCount ? 0 : slot + 1;
    }
    throw bits.malformed();
  }

  /** The cache that all short texts share. A race only makes a second one. */
  TokenIdCache sharedCache() {
    TokenIdCache shared = sharedCache;
    if (shared == null) {
      shared = new TokenIdCache(this, SHARED_CACHE_BITS);
      sharedCache = shared;
    }
    return shared;
  }

  /** The form under which the term is counted and looked up. */
  public String key(int id) {
    String entry = entry(id);
    int separator = entry.indexOf(SEPARATOR);
    return separator < 0 ? entry : entry.substring(0, separator);
  }

  /** The term's usual spelling in mid-sentence. */
  public String spelling(int id) {
    String entry = entry(id);
    int start = entry.indexOf(SEPARATOR) + 1;
    int end = entry.indexOf(SEPARATOR, start);
    return entry.substring(start, end < 0 ? entry.length() : end);
  }

  /** How the term is written in an ARPA file and in pretokenized text. */
  public String token(int id) {
    String entry = entry(id);
    int first = entry.indexOf(SEPARATOR);
    int last = entry.lastIndexOf(SEPARATOR);
    return first < 0
        ? entry
        : first == last ? entry.substring(0, first) : entry.substring(last + 1);
  }

  /** All that is stored about a term, as a copy of the model needs it. */
  public Term term(int id) {
    String key = key(id);
    return new Term(key, spelling(id), foreignTokens ? token(id) : key);
  }

  /** Whether any token differs from its key, as in a model imported with capitals. */
  public boolean hasForeignTokens() {
    return foreignTokens;
  }

  /** Whether any terms share a key. {@link CaseVariants} chooses among them. */
  boolean hasVariants() {
    return hasVariants;
  }

  /** The id of exactly this token, or {@link Term#UNKNOWN}. The first call may read every term. */
  public int idOfToken(String token) {
    if (!foreignTokens) {
      return id(token);
    }
    Map<String, Integer> ids = idsByToken;
    return (ids == null ? indexTokens() : ids).getOrDefault(token, Term.UNKNOWN);
  }

  private synchronized Map<String, Integer> indexTokens() {
    Map<String, Integer> ids = idsByToken;
    if (ids == null) {
      ids = new HashMap<>(2 * size);
      for (int id = Term.RESERVED.size(); id < size; id++) {
        ids.put(token(id), id);
      }
      idsByToken = ids;
    }
    return ids;
  }

  /** Whether this id and the next are terms with the same key. */
  boolean sharesKeyWithNext(int id) {
    if (!hasVariants || id < Term.RESERVED.size() || id + 1 >= size) {
      return false;
    }
    long own = offset(id);
    long next = offset(id + 1);
    long end = offset(id + 2);
    for (int i = 0; ; i++) {
      int ownByte = own + i < next ? byteAt(own + i) : SEPARATOR;
      if (ownByte != (next + i < end ? byteAt(next + i) : SEPARATOR)) {
        return false;
      }
      if (ownByte == SEPARATOR) {
        return true;
      }
    }
  }

  private boolean hasKey(int id, byte[] key) {
    byte[] entry = entryBytes(id);
    int length = key.length;
    return (entry.length == length || (entry.length > length && entry[length] == SEPARATOR))
        && Arrays.equals(entry, 0, length, key, 0, length);
  }

  private String entry(int id) {
    return new String(entryBytes(id), StandardCharsets.UTF_8);
  }

  private byte[] entryBytes(int id) {
    long start = offset(id);
    long length = offset(id + 1) - start;
    if (length < 0 || length > MAX_ENTRY_BYTES) {
      throw bits.malformed();
    }
    return bits.bytes(start, (int) length);
  }

  private long offset(int id) {
    if (id > size) {
      throw bits.malformed();
    }
    return bits.read(offsetsAt + (long) id * offsetBits, offsetBits);
  }

  private int byteAt(long offset) {
    return bits.readInt(offset * Byte.SIZE, Byte.SIZE);
  }
}
