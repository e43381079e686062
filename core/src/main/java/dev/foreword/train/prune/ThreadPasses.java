package dev.foreword.train.prune;

import dev.foreword.model.ModelInfo;
import dev.foreword.model.format.ContextSource;
import dev.foreword.model.format.Layout;
import dev.foreword.model.format.ModelEncoder;
import dev.foreword.work.Meter;
import dev.foreword.work.Workers;
import dev.foreword.work.Workspace;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Walks a source on the threads of an encoder. */
public final class ThreadPasses implements Passes {
  private final ContextSource source;
  private final ModelEncoder encoder;
  private final long treeBytes;
  private final Workspace workspace;

  /** Those of an earlier pass, whose buffers have already grown. */
  private final Queue<GradedWalker> spareWalkers = new ConcurrentLinkedQueue<>();

  /** Each thread may keep {@code treeBytes} of one word's contexts in memory. */
  public ThreadPasses(
      ContextSource source, ModelEncoder encoder, long treeBytes, Workspace workspace) {
    this.source = source;
    this.encoder = encoder;
    this.treeBytes = treeBytes;
    this.workspace = workspace;
  }

  @Override
  public Survey survey(Grades grades) {
    Meter meter = new Meter(encoder.progress(), "Grading", source.shards());
    Survey all = new Survey();
    Workers.forEach(
            encoder.threads(),
            source.shards(),
            () -> Map.entry(takeWalker(grades), new Survey()),
            (worker, shard) -> {
              worker.getKey().survey(shard, worker.getValue());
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
  public Written write(Cut cut, ContextSource.Facts facts, boolean isTrial) {
    CutSource kept = new CutSource(cut, facts);
    ModelInfo model = encoder.write(kept, cut.layout(), isTrial ? "Measuring" : "Writing");
    spareWalkers.addAll(kept.walkers);
    // There is at least one thread, even with no shards.
    return new Written(model, kept.remainders.stream().reduce(Remainder::add).orElseThrow());
  }

  private GradedWalker takeWalker(Grades grades) {
    GradedWalker spare = spareWalkers.poll();
    return spare != null
        ? spare
        : new GradedWalker(source.newWalker(), grades, treeBytes, workspace);
  }

  private final class CutSource implements ContextSource {
    final Queue<GradedWalker> walkers = new ConcurrentLinkedQueue<>();
    final Queue<Remainder> remainders = new ConcurrentLinkedQueue<>();
    private final Cut cut;
    private final Facts facts;

    CutSource(Cut cut, Facts facts) {
      this.cut = cut;
      this.facts = facts;
    }

    @Override
    public Facts facts() {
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
      GradedWalker walker = takeWalker(cut.grades());
      Remainder remainder = new Remainder(source.facts().terms().size());
      walkers.add(walker);
      remainders.add(remainder);
      return walker.cutting(cut, remainder);
    }
  }
}
