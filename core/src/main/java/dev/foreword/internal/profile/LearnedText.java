package dev.foreword.internal.profile;

import dev.foreword.internal.token.Term;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Text as a growing array of tokens, each the id of a spelling. The reserved ids are those of
 * {@link Term}. One thread at a time may use it.
 */
public final class LearnedText {
  /** The most tokens in a profile. */
  public static final int MAX_TOKENS = 2_000_000;

  private static final int FIRST_ID = Term.RESERVED.size();

  private final List<String> spellings = new ArrayList<>();

  /** Filled lazily, since only learning looks ids up. */
  private final Map<String, Integer> ids = new HashMap<>();

  private int spellingsInIds;

  /** An id, shifted left past the bit that says whether it opens a sentence or a quotation. */
  private int[] tokens = new int[64];

  private int size;

  public int size() {
    return size;
  }

  int id(int position) {
    return tokens[position] >>> 1;
  }

  boolean isLeading(int position) {
    return (tokens[position] & 1) != 0;
  }

  static boolean isReserved(int id) {
    return id < FIRST_ID;
  }

  /** One more than the largest id. */
  int idCount() {
    return FIRST_ID + spellings.size();
  }

  String spelling(int id) {
    return spellings.get(id - FIRST_ID);
  }

  void add(String spelling, boolean leading) {
    add(intern(spelling), leading);
  }

  void set(int position, String spelling, boolean leading) {
    tokens[position] = token(intern(spelling), leading);
  }

  void add(int id, boolean leading) {
    if (size == tokens.length) {
      tokens = Arrays.copyOf(tokens, size * 2);
    }
    tokens[size++] = token(id, leading);
  }

  private static int token(int id, boolean leading) {
    return id << 1 | (leading ? 1 : 0);
  }

  private int intern(String spelling) {
    Integer known = idOf(spelling);
    return known != null ? known : addSpelling(spelling);
  }

  private int addSpelling(String spelling) {
    spellings.add(spelling);
    return idCount() - 1;
  }

  private @Nullable Integer idOf(String spelling) {
    for (; spellingsInIds < spellings.size(); spellingsInIds++) {
      ids.put(spellings.get(spellingsInIds), FIRST_ID + spellingsInIds);
    }
    return ids.get(spelling);
  }

  /** A copy without the tokens at these positions, and with a gap for each unwanted spelling. */
  public LearnedText without(BitSet removed, Predicate<String> unwanted) {
    LearnedText kept = new LearnedText();
    int[] newIds = new int[idCount()];
    Arrays.fill(newIds, -1);
    for (int position = removed.nextClearBit(0);
        position < size;
        position = removed.nextClearBit(position + 1)) {
      int id = id(position);
      if (newIds[id] < 0 && isReserved(id)) {
        newIds[id] = id;
      } else if (newIds[id] < 0) {
        newIds[id] = unwanted.test(spelling(id)) ? Term.GAP : kept.addSpelling(spelling(id));
      }
      kept.add(newIds[id], isLeading(position) && newIds[id] != Term.GAP);
    }
    return kept;
  }

  /** The position of the first sentence that starts at this one or later. */
  public int nextSentenceStart(int position) {
    int start = position;
    while (start > 0 && start < size && id(start - 1) != Term.BOUNDARY) {
      start++;
    }
    return start;
  }

  /** The positions of the newest occurrence of each of the other's sentences that occurs here. */
  public BitSet newestOccurrences(LearnedText sentences) {
    int[] ownTokens = new int[sentences.size];
    for (int position = 0; position < ownTokens.length; position++) {
      int id = sentences.id(position);
      Integer own = isReserved(id) ? Integer.valueOf(id) : idOf(sentences.spelling(id));
      ownTokens[position] = own == null ? -1 : token(own, sentences.isLeading(position));
    }
    Map<IntBuffer, Integer> wanted = new HashMap<>();
    for (int start = 0, end; start < ownTokens.length; start = end) {
      end = sentences.nextSentenceStart(start + 1);
      wanted.merge(IntBuffer.wrap(ownTokens, start, end - start), 1, Integer::sum);
    }
    BitSet found = new BitSet();
    for (int end = size, start = size - 1; start >= 0 && !wanted.isEmpty(); start--) {
      if (start == 0 || id(start - 1) == Term.BOUNDARY) {
        IntBuffer sentence = IntBuffer.wrap(tokens, start, end - start);
        if (wanted.containsKey(sentence)) {
          wanted.computeIfPresent(sentence, (same, left) -> left == 1 ? null : left - 1);
          found.set(start, end);
        }
        end = start;
      }
    }
    return found;
  }

  /** The record that appends this text to an earlier one. */
  public byte[] recordAfter(LearnedText earlier) {
    List<String> added = new ArrayList<>();
    int[] theirIds = new int[idCount()];
    for (int id = 0; id < theirIds.length; id++) {
      Integer known = isReserved(id) ? Integer.valueOf(id) : earlier.idOf(spelling(id));
      theirIds[id] = known != null ? known : earlier.idCount() + added.size();
      if (known == null) {
        added.add(spelling(id));
      }
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    RecordFields.putStrings(out, added);
    RecordFields.putVarints(out, size);
    int[] theirTokens = new int[size];
    Arrays.setAll(theirTokens, position -> theirIds[id(position)] << 1 | (tokens[position] & 1));
    RecordFields.putVarints(out, theirTokens);
    return out.toByteArray();
  }

  /** Appends a record that {@link #recordAfter} made to follow this text. */
  public void read(ByteBuffer record) {
    spellings.addAll(RecordFields.getStrings(record));
    for (int left = RecordFields.getCount(record); left > 0; left--) {
      int token = RecordFields.getVarint(record);
      if (token >>> 1 >= idCount()) {
        throw new BufferUnderflowException();
      }
      add(token >>> 1, (token & 1) != 0);
    }
  }

  /** The spellings, without punctuation and token classes. */
  public List<String> words() {
    return spellings.stream().filter(Term::isWord).toList();
  }

  /** The positions of all the tokens. */
  public BitSet positions() {
    BitSet all = new BitSet();
    all.set(0, size);
    return all;
  }

  public int wordCount() {
    return wordCount(positions());
  }

  public int wordCount(BitSet positions) {
    int[] counts = new int[idCount()];
    for (int at = positions.nextSetBit(0); at >= 0; at = positions.nextSetBit(at + 1)) {
      counts[id(at)]++;
    }
    int sum = 0;
    for (int id = FIRST_ID; id < counts.length; id++) {
      sum += Term.isWord(spelling(id)) ? counts[id] : 0;
    }
    return sum;
  }
}
