package dev.foreword.internal.holdout;

import dev.foreword.internal.token.Characters;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.vocabulary.BlockWriter;
import dev.foreword.internal.vocabulary.ModelTokenCollector;
import dev.foreword.text.TextSettings;

/** Collects a model's tokens with the ends of their lines, and offers each line to a sample. */
final class SamplingCollector extends ModelTokenCollector {
  private final LineSample sample;
  private final long seed;
  private long chunkNumber = -1;
  private int lineStart;
  private long hash;
  private int words;

  SamplingCollector(TextSettings.Tokens tokens, BlockWriter blocks, LineSample sample, long seed) {
    super(tokens, true, blocks);
    this.sample = sample;
    this.seed = seed;
  }

  LineSample sample() {
    return sample;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    super.word(text, start, end, leading);
    currentChunk();
    hash = LineHash.add(hash, LineHash.ofWord(text, start, end));
    words++;
  }

  @Override
  public void endLine() {
    blocks().endLine();
    Chunk chunk = currentChunk();
    int start = lineStart;
    char[] text = chunk.text();
    int end = start;
    while (!Characters.isLineEnd(text[end])) {
      end++;
    }
    boolean isCrLf = text[end] == '\r' && end + 1 < chunk.length() && text[end + 1] == '\n';
    lineStart = end + (isCrLf ? 2 : 1);
    long lineHash = LineHash.seeded(LineHash.finish(hash), seed);
    boolean whole = !(start == 0 && chunk.continuesLine());
    if (whole && words > 0 && sample.wants(lineHash)) {
      sample.add(lineHash, new String(text, start, end - start), words);
    }
    hash = 0;
    words = 0;
  }

  /** A chunk may have ended inside a line, of which this thread will not see the rest. */
  private Chunk currentChunk() {
    Chunk chunk = blocks().chunk();
    if (chunk.number() != chunkNumber) {
      chunkNumber = chunk.number();
      lineStart = 0;
      hash = 0;
      words = 0;
    }
    return chunk;
  }
}
