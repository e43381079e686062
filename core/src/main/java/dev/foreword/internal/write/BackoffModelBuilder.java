package dev.foreword.internal.write;

import dev.foreword.Progress;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Writes a model from probabilities and back-off weights that another tool estimated. They come in
 * any order and from any number of threads, as plain numbers and not logarithms. {@link
 * Term#BOUNDARY} is a sentence's start in a context, and its end as a follower.
 *
 * <p>Values wait in a scratch file, and each thread holds one shard at a time. A failure of that
 * file is an {@link java.io.UncheckedIOException}, as one of the model's is.
 */
public final class BackoffModelBuilder implements AutoCloseable {
  private final int order;
  private final List<Term> terms;
  private final float[] unigrams;
  private final BackoffRecords records;

  /**
   * Starts a model that is to be stored at the path, and keeps its scratch file in that folder.
   *
   * @param terms as {@link #vocabulary} gives them
   * @param unigrams each id's probability without context
   */
  public BackoffModelBuilder(int order, List<Term> terms, float[] unigrams, Path model) {
    this.order = order;
    this.terms = terms;
    this.unigrams = unigrams;
    records = new BackoffRecords(unigrams, Workspace.beside(model));
  }

  /** The reserved terms and then these, in order of id. Those with one key keep their order. */
  public static List<Term> vocabulary(Collection<Term> terms) {
    List<Term> all = new ArrayList<>(Term.RESERVED);
    all.addAll(terms);
    Term.checkCount(all.size());
    Collections.sort(all.subList(Term.RESERVED.size(), all.size()));
    return all;
  }

  /** A receiver of values for one thread. */
  public Values newValues() {
    return new Values(records.newWriter());
  }

  /** Takes values. A context is the first {@code length} ids, oldest first, and never empty. */
  public static final class Values {
    private final BackoffRecords.Writer writer;

    private Values(BackoffRecords.Writer writer) {
      this.writer = writer;
    }

    public void probability(int[] context, int length, int follower, double probability) {
      writer.add(context, length, follower, (float) probability);
    }

    /** A context that is given no weight has the weight 1. */
    public void backoff(int[] context, int length, double weight) {
      writer.add(context, length, BackoffWalker.BACKOFF, (float) weight);
    }
  }

  /** Writes the model, once all values are in. */
  public ModelInfo write(
      FileChannel channel, Smoothing smoothing, TextSettings text, int threads, Progress progress) {
    records.finish();
    var orderParameters = Collections.nCopies(order, ModelWriter.OrderParameters.UNKNOWN);
    var metadata = new ContextSource.Metadata(smoothing, text, 0, orderParameters, terms, unigrams);
    ModelEncoder encoder = new ModelEncoder(channel, threads, progress);
    Quantizer usual = metadata.unprunedLayout().quantizer();
    AtomicBoolean outOfRange = new AtomicBoolean(!usual.covers(unigrams, unigrams.length));
    Source source = new Source(metadata, records, usual, () -> outOfRange.set(true));
    ModelInfo written = encoder.write(source, Layout.of(order, terms, usual, false), "Writing");
    // Few files need wider codes, and only the walk finds the values that backing off adds.
    return outOfRange.get()
        ? encoder.write(source, Layout.of(order, terms, Quantizer.WIDE, false), "Writing again")
        : written;
  }

  private record Source(
      Metadata metadata, BackoffRecords records, Quantizer quantizer, Runnable whenOutOfRange)
      implements ContextSource {
    @Override
    public int shards() {
      return records.shards();
    }

    @Override
    public int firstWord(int shard) {
      return records.firstWord(shard);
    }

    @Override
    public int endWord(int shard) {
      return records.firstWord(shard + 1);
    }

    @Override
    public Walker newWalker() {
      return new BackoffWalker(
          records, metadata.order(), metadata.unigrams(), quantizer, whenOutOfRange);
    }
  }

  /** Frees the scratch file. */
  @Override
  public void close() {
    records.close();
  }
}
