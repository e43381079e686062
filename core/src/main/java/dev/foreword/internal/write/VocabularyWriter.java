package dev.foreword.internal.write;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Term;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Writes what {@link Vocabulary} reads: the terms' text, their offsets, and a hash table. */
final class VocabularyWriter {
  /** Words at least this likely get their slots first, so that they are found at once. */
  private static final float COMMON = 1e-5f;

  private VocabularyWriter() {}

  static Vocabulary.Tables write(BodyWriter body, List<Term> terms, float[] unigrams) {
    long[] offsets = new long[terms.size() + 1];
    long[] hashes = new long[terms.size()];
    BitSet variants = new BitSet();
    boolean foreignTokens = false;
    Term previous = terms.get(0);
    for (int id = 0; id < terms.size(); id++) {
      Term term = terms.get(id);
      byte[] key = term.keyBytes();
      byte[] spelling = term.spelling().getBytes(StandardCharsets.UTF_8);
      writeBytes(body, key);
      if (term.isTranslated() || !Arrays.equals(key, spelling)) {
        body.write(Vocabulary.SEPARATOR, Byte.SIZE);
        writeBytes(body, spelling);
      }
      if (term.isTranslated()) {
        body.write(Vocabulary.SEPARATOR, Byte.SIZE);
        writeBytes(body, term.token().getBytes(StandardCharsets.UTF_8));
        foreignTokens = true;
      }
      variants.set(id, id > Term.RESERVED.size() && term.compareTo(previous) == 0);
      previous = term;
      offsets[id + 1] = body.position() / Byte.SIZE;
      hashes[id] = Vocabulary.hash(key, key.length);
    }
    long offsetsAt = body.position();
    for (long offset : offsets) {
      body.write(offset, Vocabulary.offsetBits(offsetsAt));
    }
    long slotsAt = body.position();
    for (int id : slots(hashes, unigrams, variants)) {
      body.write(id, Layout.bitsFor(terms.size() - 1));
    }
    return new Vocabulary.Tables(offsetsAt, slotsAt, foreignTokens, !variants.isEmpty());
  }

  private static int[] slots(long[] hashes, float[] unigrams, BitSet variants) {
    int[] slots = new int[Vocabulary.slotCount(hashes.length)];
    for (boolean common : new boolean[] {true, false}) {
      for (int id = Term.RESERVED.size(); id < hashes.length; id++) {
        if ((unigrams[id] >= COMMON) == common && !variants.get(id)) {
          int slot = Vocabulary.homeSlot(hashes[id], slots.length);
          while (slots[slot] != 0) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
          }
          slots[slot] = id;
        }
      }
    }
    return slots;
  }

  private static void writeBytes(BodyWriter body, byte[] bytes) {
    for (byte each : bytes) {
      body.write(each & 0xFF, Byte.SIZE);
    }
  }
}
