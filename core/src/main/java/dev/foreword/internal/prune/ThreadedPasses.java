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

/** Walks a source on the threads of an encoder. */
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
  public ScoreHistogram scoreHistogram(PruningScores grades) {
    ProgressMeter meter = new ProgressMeter(encoder.progress(), "Grading", source.shards());
    ScoreHistogram all = new ScoreHistogram();
    Workers.forEach(
            encoder.threads(),
            source.shards(),
            () -> Map.entry(takeWalker(grades), new ScoreHistogram()),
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
  public Written write(PruningPlan cut, ContextSource.Metadata facts, boolean isTrial) {
    CutSource kept = new CutSource(cut, facts);
    ModelInfo model = encoder.write(kept, cut.layout(), isTrial ? "Measuring" : "Writing");
    spareWalkers.addAll(kept.walkers);
    // There is at least one thread, even with no shards.
    return new Written(model, kept.remainders.stream().reduce(ResidualCounts::add).orElseThrow());
  }

  private PruningWalker takeWalker(PruningScores grades) {
    PruningWalker spare = spareWalkers.poll();
    return spare != null
        ? spare
        : new PruningWalker(source.newWalker(), grades, treeBytes, workspace);
  }

  private final class CutSource implements ContextSource {
    final Queue<PruningWalker> walkers = new ConcurrentLinkedQueue<>();
    final Queue<ResidualCounts> remainders = new ConcurrentLinkedQueue<>();
    private final PruningPlan cut;
    private final Metadata facts;

    CutSource(PruningPlan cut, Metadata facts) {
      this.cut = cut;
      this.facts = facts;
    }

    @Override
    public Metadata facts() {
      return facts;
    }

    @Override
    public int shards() {
      return source.shards();
    }

    @Override
    public int firstWord(int shard) {
      return cut.newId(source.firstWord(shard));
    }

    @Override
    public int endWord(int shard) {
      return cut.newId(source.endWord(shard));
    }

    @Override
    public Walker newWalker() {
      PruningWalker walker = takeWalker(cut.scores());
      ResidualCounts remainder = new ResidualCounts(source.facts().terms().size());
      walkers.add(walker);
      remainders.add(remainder);
      return walker.pruning(cut, remainder);
    }
  }
}
