package dev.foreword.count;

import dev.foreword.work.PageReader;
import dev.foreword.work.Pages;
import dev.foreword.work.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns stretches of text into the records of each shard, for a scheduler that carries them to the
 * shard's {@link ShardCounter} itself. The stretches must be those of one thread, in order.
 */
public final class Router {
  private final Terms terms;
  private final ShardPlan plan;
  private final RecordFormat format;
  private final Workspace workspace;
  private @Nullable TokenBlock previous;

  public Router(Terms terms, ShardPlan plan, int order, Workspace workspace) {
    this.terms = terms;
    this.plan = plan;
    this.format = RecordFormat.of(order, terms.size());
    this.workspace = workspace;
  }

  /** The records by shard, from a stretch's spellings and {@linkplain Stretch#takeText text}. */
  public List<Pages> route(Spellings spellings, Pages text) {
    int[] ids = spellings.idsIn(terms);
    List<TokenBlock> blocks = new ArrayList<>();
    for (PageReader in = new PageReader(text); in.hasMore(); ) {
      TokenBlock block = TokenBlock.read(in);
      block.renumber(ids);
      if (previous != null) {
        block.follow(previous);
      }
      previous = block;
      blocks.add(block);
    }
    List<Pages> records = new ArrayList<>();
    int mostTargets = Distributor.mostTargets(workspace.crew(1, 0).bufferBytes(), workspace);
    for (int first = 0; first < plan.size(); first += mostTargets) {
      int[] shards = IntStream.range(first, Math.min(plan.size(), first + mostTargets)).toArray();
      Pages[] targets = Distributor.newTargets(shards.length, workspace);
      Distributor distributor = new Distributor(format, plan.placeOfWord(shards), targets);
      blocks.forEach(distributor::addAll);
      distributor.flush();
      Collections.addAll(records, targets);
    }
    return records;
  }
}
