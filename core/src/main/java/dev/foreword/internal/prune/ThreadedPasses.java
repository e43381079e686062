package dev.foreword.internal.prune;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.internal.write.ModelEncoder;
import dev.foreword.model.ModelInfo;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Runs the pruning passes on the threads of an encoder. */
public final class ThreadedPasses implements PruningPasses {
  private final ContextSource source;
  private final ModelEncoder encoder;
  private final long treeBytes;
  private final Workspace workspace;

  /** Those of an earlier pass, whose buffers have already grown. */
  private final Queue<PruningWalker> spareWalkers = new ConcurrentLinkedQueue<>();

  /** Each thread may keep {@code treeBytes} of one word's contexts in memory. */
  public ThreadedPasses(
      ContextSource source, ModelEncoder encoder, long treeBytes, Workspace workspace) {
    this.source = source;
    this.encoder = encoder;
    this.treeBytes = treeBytes;
    this.workspace = workspace;
  }

  @Override
  public ScoreHistogram scoreHistogram(PruningScores scores) {
    ProgressMeter meter = new ProgressMeter(encoder.progress(), "Scoring", source.shards());
    ScoreHistogram all = new ScoreHistogram();
    Workers.forEach(
            encoder.threads(),
            source.shards(),
            () -> Map.entry(takeWalker(scores), new ScoreHistogram()),
            (worker, shard) -> {
              worker.getKey().addScores(shard, worker.getValue());
              meter.add(1);
            })
        .forEach(
            worker -> {
              spareWalkers.add(worker.getKey());
              all.add(worker.getValue());
            });
    return all;
  }

  @Override
  public ModelInfo writeWhole(Layout layout) {
    return encoder.write(source, layout, "Writing");
  }

  @Override
  public Written write(PruningPlan plan, ContextSource.Metadata metadata, boolean isTrial) {
    PrunedSource kept = new PrunedSource(plan, metadata);
    ModelInfo model = encoder.write(kept, plan.layout(), isTrial ? "Measuring" : "Writing");
    spareWalkers.addAll(kept.walkers);
    // There is at least one thread, even with no shards.
    return new Written(model, kept.residuals.stream().reduce(ResidualCounts::add).orElseThrow());
  }

  private PruningWalker takeWalker(PruningScores scores) {
    PruningWalker spare = spareWalkers.poll();
    return spare != null
        ? spare
        : new PruningWalker(source.newWalker(), scores, treeBytes, workspace);
  }

  private final class PrunedSource implements ContextSource {
    final Queue<PruningWalker> walkers = new ConcurrentLinkedQueue<>();
    final Queue<ResidualCounts> residuals = new ConcurrentLinkedQueue<>();
    private final PruningPlan plan;
    private final Metadata metadata;

    PrunedSource(PruningPlan plan, Metadata metadata) {
      this.plan = plan;
      this.metadata = metadata;
    }

    @Override
    public Metadata metadata() {
      return metadata;
    }

    @Override
    public int shards() {
      return source.shards();
    }

    @Override
    public int firstWord(int shard) {
      return plan.newId(source.firstWord(shard));
    }

    @Override
    public int endWord(int shard) {
      return plan.newId(source.endWord(shard));
    }

    @Override
    public Walker newWalker() {
      PruningWalker walker = takeWalker(plan.scores());
      ResidualCounts residual = new ResidualCounts(source.metadata().terms().size());
      walkers.add(walker);
      residuals.add(residual);
      return walker.pruning(plan, residual);
    }
  }
}
