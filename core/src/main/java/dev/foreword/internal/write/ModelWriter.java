package dev.foreword.internal.write;

import dev.foreword.internal.io.BackgroundSync;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.model.Header;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.LeafRule;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Term;
import dev.foreword.model.ModelInfo;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Joins a vocabulary, encoded shards and the unigrams into a model file. The bytes do not depend on
 * the shard boundaries. A failure to write is an {@link UncheckedIOException}.
 */
public final class ModelWriter {
  /**
   * How one order was estimated.
   *
   * @param discounts Kneser-Ney's, or none
   * @param fallbackDiscounts whether they stand in for ones that could not be estimated
   * @param leafRule for the contexts of this order's n-grams
   */
  public record OrderParameters(
      List<Double> discounts, boolean fallbackDiscounts, LeafRule leafRule) {
    /** For a model with no discounts and no leaves. */
    public static final OrderParameters UNKNOWN =
        new OrderParameters(List.of(), false, LeafRule.NONE);
  }

  private final BodyWriter.Output file;
  private final Layout layout;
  private final ContextSource.Metadata metadata;
  private final BodyWriter body;
  private final Vocabulary.Tables vocabulary;
  private final long[] roots;
  private final OrderSizes sizes = new OrderSizes();

  /** Starts the file with the vocabulary. */
  ModelWriter(BodyWriter.Output file, Layout layout, ContextSource.Metadata metadata) {
    this.file = file;
    this.layout = layout;
    this.metadata = metadata;
    body = new BodyWriter(file, Header.BYTES);
    vocabulary = VocabularyWriter.write(body, metadata.terms(), metadata.unigrams());
    roots = new long[layout.terms()];
    sizes.add(1, 0, body.position());
  }

  /**
   * Runs a job that writes a model to the channel, and then puts the model at the path in one step.
   * The path is checked before the job starts.
   */
  public static <T> T store(Path path, Supplier<ReadAccess> inputs, Function<FileChannel, T> job) {
    return OutputFile.store(
        path,
        FileKind.MODEL,
        inputs,
        out -> BackgroundSync.during(out.channel(), () -> job.apply(out.channel())));
  }

  /** Appends a page of the next shard, in order of their words, and overwrites the page. */
  void addBits(long[] page, int bits) {
    body.write(page, bits);
  }

  /** Leaves room for a shard's bits, to learn only the header and the size. */
  void skipBits(EncodedShard shard) {
    body.skip(shard.bits);
  }

  /** Ends the shard whose bits have just been added. */
  void add(EncodedShard shard) {
    long start = body.position() - shard.bits;
    for (int i = 0; i < shard.roots.length; i++) {
      if (shard.roots[i] != EncodedShard.NO_NODE) {
        roots[shard.firstWord + i] = start + shard.roots[i];
      }
    }
    sizes.add(shard.sizes);
  }

  ModelInfo finish() {
    long unigramsAt = body.position();
    NodeWriter node =
        new NodeWriter(
            layout,
            (page, bits) -> {
              addBits(page, bits);
              return page;
            });
    node.context(0, Term.GAP, Followers.unigrams(metadata.unigrams()));
    add(node.finishShard());
    long rootsAt = body.position();
    for (int word = 0; layout.order() > 1 && word < roots.length; word++) {
      body.write(roots[word], Layout.bitsFor(unigramsAt));
    }
    sizes.add(2, 0, body.position() - rootsAt);
    long bodyBytes = body.finish();

    List<ModelInfo.Order> orders = new ArrayList<>();
    for (OrderParameters each : metadata.orderParameters()) {
      int n = orders.size() + 1;
      orders.add(
          new ModelInfo.Order(
              n, sizes.ngrams(n), sizes.bytes(n), each.discounts(), each.fallbackDiscounts()));
    }
    int words = layout.terms() - layout.firstWord();
    ModelInfo info =
        new ModelInfo(
            Header.VERSION,
            metadata.smoothing(),
            metadata.text(),
            words,
            metadata.tokens(),
            Header.fileBytes(bodyBytes),
            orders,
            Optional.empty());
    List<LeafRule> leafRules =
        metadata.orderParameters().stream().map(OrderParameters::leafRule).toList();
    Header header = new Header(info, layout, leafRules, vocabulary, unigramsAt, rootsAt, bodyBytes);
    file.write(header.toBytes(), 0);
    return info;
  }
}
