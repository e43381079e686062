package dev.foreword.model.format;

import dev.foreword.Progress;
import dev.foreword.model.ModelInfo;
import dev.foreword.work.InOrder;
import dev.foreword.work.Meter;
import dev.foreword.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;

/** Encodes a source's shards on many threads, and writes them to one file in order. */
public record ModelEncoder(FileChannel channel, int threads, Progress progress) {
  /** How many encoded shards may wait for a slow one before them. */
  private static final int WRITE_WINDOW = 128;

  private record Worker(ContextSource.Walker walker, NodeWriter nodes) {}

  /** Replaces what the channel holds with a model that has no contexts. */
  public ModelInfo writeUnigrams(ContextSource.Facts facts, Layout layout) {
    return finish(start(facts, layout), facts);
  }

  /** Replaces what the channel holds with the model. */
  public ModelInfo write(ContextSource source, Layout layout, String stage) {
    ContextSource.Facts facts = source.facts();
    Meter meter = new Meter(progress, stage, source.shards());
    ModelWriter file = start(facts, layout);
    InOrder<EncodedShard> inOrder = new InOrder<>(WRITE_WINDOW, file::add);
    Workers.forEach(
        threads,
        source.shards(),
        () -> new Worker(source.newWalker(), file.newNodeWriter()),
        (worker, shard) -> {
          worker.nodes().startShard(source.firstWord(shard), source.endWord(shard));
          worker.walker().walk(shard, worker.nodes());
          inOrder.put(shard, worker.nodes().finishShard());
          meter.add(1);
        });
    return finish(file, facts);
  }

  private ModelWriter start(ContextSource.Facts facts, Layout layout) {
    try {
      return new ModelWriter(channel.truncate(0), layout, facts.terms(), facts.unigrams());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ModelInfo finish(ModelWriter file, ContextSource.Facts facts) {
    return file.finish(facts.smoothing(), facts.text(), facts.tokens(), facts.estimations());
  }
}
