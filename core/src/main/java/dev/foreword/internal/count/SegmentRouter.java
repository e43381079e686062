package dev.foreword.internal.count;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.vocabulary.Segment;
import dev.foreword.internal.vocabulary.SortedSpellings;
import dev.foreword.internal.vocabulary.TermTable;
import dev.foreword.internal.vocabulary.TokenBlock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns segments into the records of each shard, for a scheduler such as Spark that carries them to
 * the shard's {@link ShardCounter} itself. The segments must be those of one thread, in order.
 */
public final class SegmentRouter {
  private final TermTable terms;
  private final ShardPlan plan;
  private final RecordFormat format;
  private final Workspace workspace;
  private @Nullable TokenBlock previous;

  public SegmentRouter(TermTable terms, ShardPlan plan, int order, Workspace workspace) {
    this.terms = terms;
    this.plan = plan;
    this.format = RecordFormat.of(order, terms.size());
    this.workspace = workspace;
  }

  /** The records by shard, from a segment's spellings and {@linkplain Segment#takeText text}. */
  public List<Pages> route(SortedSpellings spellings, Pages text) {
    int[] ids = spellings.idsIn(terms);
    List<TokenBlock> blocks = new ArrayList<>();
    for (PageReader in = new PageReader(text); in.hasMore(); ) {
      TokenBlock block = TokenBlock.read(in);
      block.renumber(ids);
      if (previous != null) {
        block.copyOverlapFrom(previous);
      }
      previous = block;
      blocks.add(block);
    }
    List<Pages> records = new ArrayList<>();
    int maxTargets =
        NgramPartitioner.maxTargets(workspace.allocateThreads(1, 0).bufferBytes(), workspace);
    for (int first = 0; first < plan.size(); first += maxTargets) {
      int[] shards = IntStream.range(first, Math.min(plan.size(), first + maxTargets)).toArray();
      Pages[] targets = NgramPartitioner.newTargets(shards.length, workspace);
      NgramPartitioner partitioner =
          new NgramPartitioner(format, plan.targetOfWord(shards), targets);
      blocks.forEach(partitioner::addAll);
      partitioner.flush();
      Collections.addAll(records, targets);
    }
    return records;
  }
}
