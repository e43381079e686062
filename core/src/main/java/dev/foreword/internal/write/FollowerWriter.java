package dev.foreword.internal.write;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Quantizer;
import java.util.Arrays;

/** Writes one context's followers and, for a long list, its top words and block maxima. */
final class FollowerWriter {
  private final BitWriter out;
  private final Quantizer quantizer;
  private final int codeBits;
  private final int wordBits;
  private final int idBits;
  private final int firstWord;
  private final int[] topWords = new int[Layout.TOP_WORDS];
  private final int[] topCodes = new int[Layout.TOP_WORDS];
  private int[] codes = {};

  /** The unigrams, at depth 0, list every id, so their entries leave the id out. */
  FollowerWriter(BitWriter out, Layout layout, int depth) {
    this.out = out;
    this.quantizer = layout.quantizerAt(depth);
    this.idBits = depth == 0 ? 0 : layout.wordBits();
    this.codeBits = quantizer.bits();
    this.wordBits = layout.wordBits();
    this.firstWord = layout.firstWord();
  }

  void write(int size, int[] words, float[] probabilities) {
    int idMask = (1 << idBits) - 1;
    boolean isLong = size > Layout.SHORT_LIST;
    if (codes.length < size) {
      codes = new int[Math.max(size, codes.length * 2)];
    }
    for (int i = 0; i < size; i++) {
      codes[i] = quantizer.encode(probabilities[i]);
    }
    if (isLong) {
      writeTopWords(size, words);
    }
    for (int i = 0; i < size; i++) {
      out.write((long) codes[i] << idBits | (words[i] & idMask), idBits + codeBits);
    }
    for (int count = size; isLong && count > Layout.FANOUT; count = Layout.groups(count)) {
      writeMaxima(count);
    }
  }

  /** The best words, best first, and then zeros if there are too few. Ties go to the lower id. */
  private void writeTopWords(int size, int[] words) {
    Arrays.fill(topWords, 0);
    Arrays.fill(topCodes, -1);
    for (int i = 0; i < size; i++) {
      if (codes[i] > topCodes[Layout.TOP_WORDS - 1] && words[i] >= firstWord) {
        int at = Layout.TOP_WORDS - 1;
        for (; at > 0 && topCodes[at - 1] < codes[i]; at--) {
          topCodes[at] = topCodes[at - 1];
          topWords[at] = topWords[at - 1];
        }
        topCodes[at] = codes[i];
        topWords[at] = words[i];
      }
    }
    for (int i = 0; i < Layout.TOP_WORDS; i++) {
      out.write((long) Math.max(0, topCodes[i]) << wordBits | topWords[i], wordBits + codeBits);
    }
  }

  /** Writes the level above the first {@code count} codes, and overwrites them with it. */
  private void writeMaxima(int count) {
    for (int group = 0; group < Layout.groups(count); group++) {
      int max = 0;
      for (int i = group * Layout.FANOUT; i < Math.min(count, (group + 1) * Layout.FANOUT); i++) {
        max = Math.max(max, codes[i]);
      }
      codes[group] = max;
      out.write(max, codeBits);
    }
  }
}
