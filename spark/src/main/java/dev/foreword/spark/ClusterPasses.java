package dev.foreword.spark;

import static java.util.Objects.requireNonNull;

import dev.foreword.internal.count.ShardCounts;
import dev.foreword.internal.estimate.ModelEstimator;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.prune.PruningPasses;
import dev.foreword.internal.prune.PruningPlan;
import dev.foreword.internal.prune.PruningScores;
import dev.foreword.internal.prune.PruningWalker;
import dev.foreword.internal.prune.ResidualCounts;
import dev.foreword.internal.prune.ScoreHistogram;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.internal.write.ContextSource.Metadata;
import dev.foreword.internal.write.EncodedShard;
import dev.foreword.internal.write.ModelStream;
import dev.foreword.internal.write.NodeWriter;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Estimates, scores, prunes and encodes the shards on the executors. Each task writes its bits to a
 * file of its own, and tells the driver only where its words lie in them.
 */
final class ClusterPasses implements PruningPasses, AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 20;

  /** What one task encoded. The file's name has the attempt in it, so a retry harms no other. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Part(int partition, String file, EncodedShard[] shards) implements Serializable {}

  private record Encoded(List<Part> parts, ResidualCounts residual) implements Serializable {
    Encoded add(Encoded other) {
      return new Encoded(
          Stream.concat(parts.stream(), other.parts.stream()).toList(),
          residual.add(other.residual));
    }
  }

  /** What every task needs. */
  private record TaskState(
      BroadcastValue<ModelEstimator> estimates,
      BroadcastValue<SerializableConfiguration> hadoop,
      long treeBytes)
      implements Serializable {
    ContextSource.Walker whole(PartitionShards shards) {
      return estimates.get().newWalker(shards::counts);
    }

    PruningWalker pruningWalker(PartitionShards shards, PruningScores scores, Workspace workspace) {
      return new PruningWalker(whole(shards), scores, treeBytes, workspace);
    }

    /** With no folder, the bits are only measured. */
    Part encode(
        PartitionShards shards,
        ContextSource.Walker walker,
        IntUnaryOperator newId,
        Layout layout,
        @Nullable URI folder) {
      TaskContext task = TaskContext.get();
      String name = task.partitionId() + "-" + task.taskAttemptId();
      List<EncodedShard> encoded = new ArrayList<>();
      try (OutputStream out =
          folder == null ? OutputStream.nullOutputStream() : create(folder, name)) {
        NodeWriter nodes = ModelStream.newNodeWriter(layout, out);
        shards.forEach(
            shard -> {
              ShardCounts counts = shards.counts(shard);
              nodes.startShard(
                  newId.applyAsInt(counts.firstWord()), newId.applyAsInt(counts.endWord()));
              walker.walk(shard, nodes);
              encoded.add(nodes.finishShard());
            });
      } catch (IOException | UncheckedIOException | FSError e) {
        throw Hadoop.writeFailure("in " + folder, e);
      }
      return new Part(task.partitionId(), name, encoded.toArray(EncodedShard[]::new));
    }

    private OutputStream create(URI folder, String name) throws IOException {
      Path file = new Path(new Path(folder), name);
      return Hadoop.fileSystem(file, hadoop.get().value()).create(file, false, BUFFER_BYTES);
    }
  }

  private final JavaSparkContext spark;
  private final ClusterCounts counts;
  private final Metadata whole;
  private final TaskState state;
  private final ModelOutput output;
  private final Consumer<String> stages;
  private int passes;
  private @Nullable ModelStream lastModel;
  private List<Path> lastParts = List.of();

  /** Each task may keep {@code treeBytes} of one word's contexts in memory. */
  ClusterPasses(
      JavaSparkContext spark,
      ClusterCounts counts,
      ModelEstimator estimates,
      Metadata whole,
      long treeBytes,
      ModelOutput output,
      Consumer<String> stages) {
    this.spark = spark;
    this.counts = counts;
    this.whole = whole;
    this.output = output;
    this.stages = stages;
    state =
        new TaskState(
            new BroadcastValue<>(spark, estimates, ModelEstimator.class),
            Hadoop.share(spark),
            treeBytes);
  }

  @Override
  public ScoreHistogram scoreHistogram(PruningScores scores) {
    stages.accept("Scoring");
    TaskState own = state;
    try (BroadcastValue<PruningScores> shared =
        new BroadcastValue<>(spark, scores, PruningScores.class)) {
      return counts.forEachPartition(
          (shards, workspace) -> {
            PruningWalker walker = own.pruningWalker(shards, shared.get(), workspace);
            ScoreHistogram survey = new ScoreHistogram();
            shards.forEach(shard -> walker.addScores(shard, survey));
            return survey;
          },
          ScoreHistogram.class,
          ScoreHistogram::add);
    }
  }

  @Override
  public ModelInfo writeWhole(Layout layout) {
    stages.accept("Writing");
    TaskState own = state;
    URI folder = output.startPass(++passes).toUri();
    return encode(
            (shards, workspace) -> {
              Part part = own.encode(shards, own.whole(shards), id -> id, layout, folder);
              return new Encoded(List.of(part), new ResidualCounts(0));
            },
            whole,
            layout,
            folder)
        .model();
  }

  @Override
  public Written write(PruningPlan plan, Metadata metadata, boolean isTrial) {
    stages.accept(isTrial ? "Measuring" : "Writing");
    TaskState own = state;
    URI folder = output.startPass(++passes).toUri();
    int terms = whole.terms().size();
    try (BroadcastValue<PruningPlan> shared =
        new BroadcastValue<>(spark, plan, PruningPlan.class)) {
      return encode(
          (shards, workspace) -> {
            PruningPlan kept = shared.get();
            ResidualCounts residual = new ResidualCounts(terms);
            ContextSource.Walker walker =
                own.pruningWalker(shards, kept.scores(), workspace).pruning(kept, residual);
            Part part =
                own.encode(shards, walker, kept::newId, kept.layout(), isTrial ? null : folder);
            return new Encoded(List.of(part), residual);
          },
          metadata,
          plan.layout(),
          folder);
    }
  }

  private Written encode(
      ClusterCounts.Task<Encoded> task, Metadata metadata, Layout layout, URI folder) {
    Encoded all = counts.forEachPartition(task, Encoded.class, Encoded::add);
    List<Part> parts =
        all.parts().stream().sorted(Comparator.comparingInt(Part::partition)).toList();
    List<EncodedShard> shards = parts.stream().flatMap(part -> Stream.of(part.shards())).toList();
    lastModel = new ModelStream(metadata, layout, shards);
    lastParts = parts.stream().map(part -> new Path(new Path(folder), part.file())).toList();
    return new Written(lastModel.info(), all.residual());
  }

  /** Puts what the last pass wrote in the model's place. */
  void commit() {
    stages.accept("Joining");
    output.commit(requireNonNull(lastModel), lastParts);
  }

  @Override
  public void close() {
    state.estimates().close();
    state.hadoop().close();
  }
}
