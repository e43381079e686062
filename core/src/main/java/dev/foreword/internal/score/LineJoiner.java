package dev.foreword.internal.score;

import dev.foreword.evaluate.TextScore;
import dev.foreword.internal.model.ModelFile;
import java.util.Arrays;
import java.util.List;

/** Joins the scores of chunks, in their order, into those of whole lines. */
public final class LineJoiner {
  private final TokenScorer tokens;
  private final int order;
  private int[] context = {};
  private TextScore openLine = TextScore.EMPTY;

  public LineJoiner(ModelFile model) {
    this.tokens = new TokenScorer(model);
    this.order = model.layout().order();
  }

  /** Returns the scores of the lines that end in this chunk, and uses it up. */
  public List<TextScore> add(ChunkScorer.Result chunk) {
    int[] ids = join(context, chunk.head());
    tokens.score(ids, context.length, ids.length);
    TextScore head = tokens.sum(context.length, ids.length);
    ids = join(ids, chunk.tail());
    context = Arrays.copyOfRange(ids, Math.max(0, ids.length - order), ids.length);
    List<TextScore> lines = chunk.lines();
    lines.set(0, openLine.plus(head).plus(lines.get(0)));
    openLine = lines.remove(lines.size() - 1);
    return lines;
  }

  private static int[] join(int[] first, int[] second) {
    int[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }
}
