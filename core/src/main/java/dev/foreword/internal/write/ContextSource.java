package dev.foreword.internal.write;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.ModelWriter.OrderParameters;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import java.util.List;

/** A whole model that can be walked, shard by shard, any number of times. */
public interface ContextSource {
  /**
   * What a model has besides its contexts.
   *
   * @param tokens the length of the training text, or 0
   * @param orderParameters one for each order
   * @param unigrams each term's probability without context
   */
  record Metadata(
      Smoothing smoothing,
      TextSettings text,
      long tokens,
      List<OrderParameters> orderParameters,
      List<Term> terms,
      @SuppressWarnings("ArrayRecordComponent") float[] unigrams) {
    public int order() {
      return orderParameters.size();
    }

    public Layout unprunedLayout() {
      return Layout.unpruned(order(), terms, smoothing);
    }
  }

  /** Walks shards for one thread, in buffers that it reuses. */
  interface Walker {
    void walk(int shard, ContextSink sink);
  }

  Metadata metadata();

  int shards();

  /** The first id whose contexts are in the shard. The shards' ranges ascend without overlap. */
  int firstWord(int shard);

  /** One past the last such id. */
  int endWord(int shard);

  Walker newWalker();
}
