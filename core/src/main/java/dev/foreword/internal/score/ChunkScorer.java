package dev.foreword.internal.score;

import dev.foreword.evaluate.TextScore;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.IdSink;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Scores the lines of one chunk after another, on one thread. */
public final class ChunkScorer extends IdSink {
  /**
   * A chunk's scores, which a {@link LineJoiner} completes.
   *
   * @param head the first ids, unscored, if their context lies in the chunk before
   * @param lines a score for each line end, and one more for what follows the last
   * @param tail the last ids after the head, as context for the next chunk
   */
  @SuppressWarnings("ArrayRecordComponent")
  // never compared
  public record Result(int[] head, List<TextScore> lines, int[] tail) {}

  private final ModelFile model;
  private final TokenScorer tokens;
  private final int longestContext;
  private final Tokenizer tokenizer = newTokenizer();
  private int[] ids = new int[1 << 10];
  private int size;
  private int[] lineEnds = new int[1 << 6];
  private int lines;

  public ChunkScorer(ModelFile model, boolean pretokenized) {
    super(
        model,
        Language.of(model.info().text().language()),
        pretokenized ? TextSettings.Tokens.PRETOKENIZED : model.info().text().tokens());
    this.model = model;
    this.tokens = new TokenScorer(model);
    this.longestContext = model.layout().order() - 1;
  }

  public Result score(Chunk chunk) {
    begin(chunk.continuesLine());
    tokenizer.read(chunk);
    return finish(chunk.continuesLine());
  }

  public Result score(char[] text, int length) {
    begin(false);
    tokenizer.read(text, length, false);
    return finish(false);
  }

  private void begin(boolean continues) {
    size = 0;
    lines = 0;
    if (!continues) {
      token(sentenceEdge());
    }
  }

  private Result finish(boolean continues) {
    endLine();
    int headLength = continues ? Math.min(longestContext, lineEnds[0]) : 0;
    List<TextScore> scores = new ArrayList<>(lines);
    int first = continues ? headLength : 1;
    tokens.score(ids, first, size);
    for (int line = 0, from = first; line < lines; from = lineEnds[line++]) {
      scores.add(tokens.sum(from, lineEnds[line]));
    }
    int tailStart = Math.max(headLength, size - longestContext);
    return new Result(
        Arrays.copyOf(ids, headLength), scores, Arrays.copyOfRange(ids, tailStart, size));
  }

  @Override
  protected void token(int id) {
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, size * 2);
    }
    ids[size++] = id;
  }

  @Override
  protected ContextMatch match() {
    return model.match(ids, tokens.contextStart(ids, size), size);
  }

  @Override
  public void endLine() {
    if (lines == lineEnds.length) {
      lineEnds = Arrays.copyOf(lineEnds, lines * 2);
    }
    lineEnds[lines++] = size;
  }
}
