package dev.foreword.internal.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.token.Term;
import java.util.Arrays;

/**
 * One way in which a term was written, and how often. Spellings sort as a vocabulary does.
 *
 * @param head its {@linkplain Term#head head}, which settles most comparisons
 * @param key the form that is counted, in UTF-8
 * @param written the same array as the key, if the two are equal
 * @param id what a collector called it
 */
@SuppressWarnings("ArrayRecordComponent") // compared only by compareTo
record Spelling(long head, byte[] key, byte[] written, long uses, long midSentenceUses, int id)
    implements Comparable<Spelling> {
  static Spelling of(String key, String written, long uses, long midSentenceUses, int id) {
    byte[] bytes = key.getBytes(UTF_8);
    return new Spelling(
        Term.head(Term.isWord(key), bytes),
        bytes,
        written.equals(key) ? bytes : written.getBytes(UTF_8),
        uses,
        midSentenceUses,
        id);
  }

  static Spelling read(PageReader in) {
    long head = in.read();
    byte[] key = in.readBytes(in.readInt());
    int writtenLength = in.readInt() - 1;
    byte[] written = writtenLength < 0 ? key : in.readBytes(writtenLength);
    return new Spelling(head, key, written, in.read(), in.read(), in.readInt());
  }

  void write(PageWriter out) {
    out.write(head);
    out.write(key.length);
    out.write(key);
    if (isKey()) {
      out.write(0);
    } else {
      out.write(written.length + 1L);
      out.write(written);
    }
    out.write(uses);
    out.write(midSentenceUses);
    out.write(id);
  }

  boolean isWord() {
    return head >>> (Term.HEAD_BITS - 1) == 1;
  }

  /** Whether it is written as its key. */
  boolean isKey() {
    return Arrays.equals(key, written);
  }

  boolean hasKeyOf(Spelling other) {
    return head == other.head && Arrays.equals(key, other.key);
  }

  Spelling plus(Spelling same) {
    return new Spelling(
        head, key, written, uses + same.uses, midSentenceUses + same.midSentenceUses, id);
  }

  @Override
  public int compareTo(Spelling other) {
    if (head != other.head) {
      return Long.compare(head, other.head);
    }
    int byKey = Arrays.compareUnsigned(key, other.key);
    // Descending, which puts lower case first, and so lets it win a tie.
    return byKey != 0 ? byKey : Arrays.compareUnsigned(other.written, written);
  }
}
