package dev.foreword.internal.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.token.Term;
import java.util.Arrays;

/**
 * One surface form of a term, with its counts. Spellings sort as a vocabulary does.
 *
 * @param sortPrefix see {@link Term#sortPrefix}; it decides most comparisons
 * @param key the form that is counted, in UTF-8
 * @param written the same array as the key, if the two are equal
 * @param id its segment-local id
 */
@SuppressWarnings("ArrayRecordComponent") // compared only by compareTo
record Spelling(
    long sortPrefix, byte[] key, byte[] written, long count, long midSentenceCount, int id)
    implements Comparable<Spelling> {
  static Spelling of(String key, String written, long count, long midSentenceCount, int id) {
    byte[] bytes = key.getBytes(UTF_8);
    return new Spelling(
        Term.sortPrefix(Term.isWord(key), bytes),
        bytes,
        written.equals(key) ? bytes : written.getBytes(UTF_8),
        count,
        midSentenceCount,
        id);
  }

  static Spelling read(PageReader in) {
    long sortPrefix = in.read();
    byte[] key = in.readBytes(in.readInt());
    int writtenLength = in.readInt() - 1;
    byte[] written = writtenLength < 0 ? key : in.readBytes(writtenLength);
    return new Spelling(sortPrefix, key, written, in.read(), in.read(), in.readInt());
  }

  void write(PageWriter out) {
    out.write(sortPrefix);
    out.write(key.length);
    out.write(key);
    if (isKey()) {
      out.write(0);
    } else {
      out.write(written.length + 1L);
      out.write(written);
    }
    out.write(count);
    out.write(midSentenceCount);
    out.write(id);
  }

  boolean isWord() {
    return sortPrefix >>> (Term.SORT_PREFIX_BITS - 1) == 1;
  }

  /** Whether it is written as its key. */
  boolean isKey() {
    return Arrays.equals(key, written);
  }

  boolean hasKeyOf(Spelling other) {
    return sortPrefix == other.sortPrefix && Arrays.equals(key, other.key);
  }

  Spelling plus(Spelling same) {
    return new Spelling(
        sortPrefix, key, written, count + same.count, midSentenceCount + same.midSentenceCount, id);
  }

  @Override
  public int compareTo(Spelling other) {
    if (sortPrefix != other.sortPrefix) {
      return Long.compare(sortPrefix, other.sortPrefix);
    }
    int byKey = Arrays.compareUnsigned(key, other.key);
    // Descending, which puts lower case first, and so lets it win a tie.
    return byKey != 0 ? byKey : Arrays.compareUnsigned(other.written, written);
  }
}
