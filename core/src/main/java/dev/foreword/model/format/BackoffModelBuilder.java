package dev.foreword.model.format;

import static dev.foreword.work.KeySorter.key;
import static dev.foreword.work.KeySorter.record;
import static dev.foreword.work.KeySorter.word;

import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Term;
import dev.foreword.work.KeySorter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a model from probabilities and back-off weights that another tool estimated. They come in
 * any order, as plain numbers and not logarithms, and a later value replaces an earlier one. {@link
 * Term#BOUNDARY} is a sentence's start in a context, and its end as a follower.
 */
public final class BackoffModelBuilder {
  /** In place of a follower, marks a context's back-off weight. */
  private static final int BACKOFF = Term.GAP;

  private final Layout layout;
  private final TextSettings text;
  private final List<Term> terms = new ArrayList<>(Term.RESERVED);
  private final Map<String, Integer> ids = new HashMap<>();
  private final float[] unigrams;
  private final KeySorter sorter;

  /** For each value: its context, newest word first and padded with gaps; its follower; itself. */
  private int[] records = new int[1 << 10];

  private final int width;
  private int count;

  /** The vocabulary has different keys, in any order, and none of the reserved terms. */
  public BackoffModelBuilder(int order, TextSettings text, Collection<Term> vocabulary) {
    this.text = text;
    terms.addAll(vocabulary);
    Term.checkCount(terms.size());
    Collections.sort(terms.subList(Term.RESERVED.size(), terms.size()));
    for (int id = Term.RESERVED.size(); id < terms.size(); id++) {
      if (ids.put(terms.get(id).key(), id) != null) {
        throw new IllegalArgumentException("The key " + terms.get(id).key() + " comes twice");
      }
    }
    layout = Layout.of(order, terms, Quantizer.STANDARD, false);
    unigrams = new float[terms.size()];
    sorter = new KeySorter(terms.size());
    width = order + 1;
  }

  /** The id of a key, or {@link Term#UNKNOWN}. */
  public int id(String key) {
    return ids.getOrDefault(key, Term.UNKNOWN);
  }

  /** Sets the probability of the n-gram's last id after those before it. */
  public void probability(double probability, int... ngram) {
    if (ngram.length == 1) {
      unigrams[ngram[0]] = (float) probability;
    } else {
      add(ngram, ngram.length - 1, ngram[ngram.length - 1], probability);
    }
  }

  /** Sets the back-off weight of a context, which is 1 otherwise. The oldest id comes first. */
  public void backoff(double weight, int... context) {
    add(context, context.length, BACKOFF, weight);
  }

  private void add(int[] context, int length, int follower, double value) {
    if (length < 1 || length >= layout.order()) {
      throw new IllegalArgumentException("A context of " + length + " words does not fit");
    }
    int at = Math.multiplyExact(count++, width);
    if (at + width > records.length) {
      records = Arrays.copyOf(records, Math.addExact(records.length, records.length / 2));
    }
    for (int i = 0; i < length; i++) {
      records[at + i] = context[length - 1 - i];
    }
    records[at + width - 2] = follower;
    records[at + width - 1] = Float.floatToRawIntBits((float) value);
  }

  public ModelInfo write(Path path) {
    return ModelWriter.store(
        path,
        channel -> {
          ModelWriter model = new ModelWriter(channel, layout, terms, unigrams);
          model.add(new Encoder(model.newNodeWriter()).encode());
          return model.finish(
              Smoothing.IMPORTED,
              text,
              0,
              Collections.nCopies(layout.order(), ModelWriter.Estimation.UNKNOWN));
        });
  }

  private final class Encoder {
    private final NodeWriter nodes;
    private final long[] keys = new long[count];
    private final Followers followers = new Followers();

    Encoder(NodeWriter nodes) {
      this.nodes = nodes;
    }

    EncodedShard encode() {
      Arrays.setAll(keys, record -> record);
      nodes.startShard(0, terms.size());
      writeChildren(0, count, 0);
      return nodes.finishShard();
    }

    /**
     * Writes the longer contexts in the range, and returns the end of this context's own values.
     */
    private int writeChildren(int from, int to, int depth) {
      if (depth == layout.order() - 1) {
        return to;
      }
      sortBy(depth, from, to);
      int ownEnd = from;
      for (int start = from, end; start < to; start = end) {
        int olderWord = word(keys[start]);
        end = KeySorter.groupEnd(keys, start, to);
        if (olderWord == Term.GAP) {
          ownEnd = end;
        } else {
          writeContext(start, writeChildren(start, end, depth + 1), depth + 1, olderWord);
        }
      }
      return ownEnd;
    }

    private void writeContext(int from, int to, int depth, int oldestWord) {
      sortBy(width - 2, from, to);
      followers.resize(to - from);
      followers.backoff = 1;
      int size = 0;
      for (int start = from, end; start < to; start = end) {
        end = KeySorter.groupEnd(keys, start, to);
        float value = Float.intBitsToFloat(records[record(keys[end - 1]) * width + width - 1]);
        if (word(keys[start]) == BACKOFF) {
          followers.backoff = value;
        } else {
          followers.words[size] = word(keys[start]);
          followers.probabilities[size++] = value;
        }
      }
      followers.size = size;
      nodes.context(depth, oldestWord, followers);
    }

    private void sortBy(int field, int from, int to) {
      for (int i = from; i < to; i++) {
        keys[i] = key(records[record(keys[i]) * width + field], record(keys[i]));
      }
      sorter.sort(keys, from, to);
    }
  }
}
