package dev.foreword.internal.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.ForewordException;
import dev.foreword.internal.token.Term;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A vocabulary in two flat arrays, which take a fifth of the room of its terms as objects. */
public final class TermTable extends AbstractList<Term> implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1L;

  /** A byte that never occurs in UTF-8. */
  private static final byte SEPARATOR = (byte) 0xFF;

  private static final long MAX_TEXT_BYTES = Integer.MAX_VALUE - 8;

  /** For each term its key and, if its spelling differs, the separator and that. */
  private byte[] text;

  private final int[] starts;
  private int size = Term.RESERVED.size();
  private int firstWord = size;

  /** The reserved terms, with room for exactly {@code count} in all. */
  TermTable(int count, long likelyTextBytes) {
    text = new byte[(int) Math.min(likelyTextBytes, MAX_TEXT_BYTES)];
    starts = new int[count + 1];
  }

  /** Adds the next term in order. */
  void append(boolean isWord, byte[] key, byte[] spelling) {
    boolean same = Arrays.equals(key, spelling);
    int at = starts[size];
    long end = (long) at + key.length + (same ? 0 : 1 + spelling.length);
    if (end > MAX_TEXT_BYTES) {
      throw tooLong();
    }
    if (end > text.length) {
      text = Arrays.copyOf(text, (int) Math.min(end + end / 8, MAX_TEXT_BYTES));
    }
    System.arraycopy(key, 0, text, at, key.length);
    if (!same) {
      text[at + key.length] = SEPARATOR;
      System.arraycopy(spelling, 0, text, at + key.length + 1, spelling.length);
    }
    starts[++size] = (int) end;
    firstWord = isWord ? firstWord : size;
  }

  static ForewordException tooLong() {
    return new ForewordException(
        "The different words of the text take over 2 GB; check that it is prose.");
  }

  /** The reserved terms, and the others that pass the test. */
  TermTable select(IntPredicate kept) {
    int[] ids = IntStream.range(Term.RESERVED.size(), size).filter(kept).toArray();
    long bytes = Arrays.stream(ids).mapToLong(id -> starts[id + 1] - starts[id]).sum();
    TermTable part = new TermTable(Term.RESERVED.size() + ids.length, bytes);
    for (int id : ids) {
      part.append(
          isWord(id),
          Arrays.copyOfRange(text, starts[id], keyEnd(id)),
          Arrays.copyOfRange(text, spellingStart(id), starts[id + 1]));
    }
    return part;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Term get(int id) {
    if (Objects.checkIndex(id, size) < Term.RESERVED.size()) {
      return Term.RESERVED.get(id);
    }
    int keyEnd = keyEnd(id);
    String key = new String(text, starts[id], keyEnd - starts[id], UTF_8);
    return new Term(key, keyEnd == starts[id + 1] ? key : spelling(id));
  }

  /** The same as {@code get(id).spelling()}, without making a term. */
  public String spelling(int id) {
    if (id < Term.RESERVED.size()) {
      return Term.RESERVED.get(id).spelling();
    }
    int start = spellingStart(id);
    return new String(text, start, starts[id + 1] - start, UTF_8);
  }

  public boolean isWord(int id) {
    return id >= firstWord;
  }

  public boolean hasWords() {
    return size > firstWord;
  }

  /** The id of the spelling's key, by galloping search upwards from {@code from}. */
  int find(Spelling spelling, int from) {
    int low = spelling.isWord() ? Math.max(from, firstWord) : from;
    int end = spelling.isWord() ? size : firstWord;
    int high = low;
    for (int step = 1; high < end && compare(high, spelling.key()) < 0; step *= 2) {
      low = high + 1;
      high = Math.min(end, high + step);
    }
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (compare(middle, spelling.key()) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low >= end || compare(low, spelling.key()) != 0) {
      throw new ForewordException("The text changed while it was in use; train on a fixed copy.");
    }
    return low;
  }

  private int compare(int id, byte[] key) {
    return Arrays.compareUnsigned(text, starts[id], keyEnd(id), key, 0, key.length);
  }

  private int keyEnd(int id) {
    int at = starts[id];
    while (at < starts[id + 1] && text[at] != SEPARATOR) {
      at++;
    }
    return at;
  }

  private int spellingStart(int id) {
    int keyEnd = keyEnd(id);
    return keyEnd == starts[id + 1] ? starts[id] : keyEnd + 1;
  }
}
