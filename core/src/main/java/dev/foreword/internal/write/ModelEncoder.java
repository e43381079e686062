package dev.foreword.internal.write;

import dev.foreword.Progress;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;

/**
 * Encodes a source's shards on many threads, and writes them to one file in order.
 *
 * @param queueBytes how much may wait for a slow shard before it
 */
public record ModelEncoder(FileChannel channel, int threads, Progress progress, long queueBytes) {
  /** Enough for the other threads to go on while one encodes the commonest word. */
  public static final long USUAL_QUEUE_BYTES = 1L << 30;

  private static final class Worker {
    final ContextSource.Walker walker;
    final NodeWriter nodes;
    int shard;

    Worker(ContextSource.Walker walker, Layout layout, ShardQueue queue) {
      this.walker = walker;
      this.nodes = new NodeWriter(layout, (page, bits) -> queue.exchange(shard, page, bits));
    }
  }

  public ModelEncoder(FileChannel channel, int threads, Progress progress) {
    this(channel, threads, progress, USUAL_QUEUE_BYTES);
  }

  /** Replaces what the channel holds with the model. */
  public ModelInfo write(ContextSource source, Layout layout, String stage) {
    ProgressMeter meter = new ProgressMeter(progress, stage, source.shards());
    ShardQueue queue = new ShardQueue(queueBytes);
    // The first task writes the vocabulary, while the other threads start on the shards.
    Workers.forEach(
        threads,
        1 + source.shards(),
        () -> new Worker(source.newWalker(), layout, queue),
        (worker, task) -> {
          if (task == 0) {
            queue.open(start(source.metadata(), layout));
            return;
          }
          int shard = task - 1;
          worker.shard = shard;
          worker.nodes.startShard(source.firstWord(shard), source.endWord(shard));
          worker.walker.walk(shard, worker.nodes);
          queue.end(shard, worker.nodes.finishShard());
          meter.add(1);
        });
    return queue.file().finish();
  }

  private ModelWriter start(ContextSource.Metadata metadata, Layout layout) {
    try {
      return new ModelWriter(BodyWriter.Output.of(channel.truncate(0)), layout, metadata);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
