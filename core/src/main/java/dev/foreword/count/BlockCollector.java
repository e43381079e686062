package dev.foreword.count;

import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Chunk;
import dev.foreword.text.token.ModelTokenSink;
import dev.foreword.text.token.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns the tokens that one thread reads into blocks of that thread's own ids. */
final class BlockCollector extends ModelTokenSink {
  private final SpellingTable spellings = new SpellingTable();
  private final long[] reservedUses = new long[Term.RESERVED.size()];
  private final List<TokenBlock> blocks = new ArrayList<>();
  private final int[] pending = new int[TokenBlock.MAX_LENGTH];
  private final Chunk chunk;
  private int length = TokenBlock.LEAD;

  /** The tokens will come from {@code chunk}, which is refilled after each {@link #flush}. */
  BlockCollector(TextSettings.Tokens tokens, boolean marksSentences, Chunk chunk) {
    super(tokens, marksSentences);
    this.chunk = chunk;
    Arrays.fill(pending, 0, TokenBlock.LEAD, sentenceEdge());
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    append(spellings.add(text, start, end, leading));
  }

  @Override
  protected void nonWord(char[] key) {
    append(spellings.add(key, 0, key.length, false));
  }

  @Override
  protected void reserved(int id) {
    reservedUses[id]++;
    append(id);
  }

  private void append(int id) {
    pending[length++] = id;
    if (length == pending.length) {
      flush();
    }
  }

  void flush() {
    if (length > TokenBlock.LEAD) {
      blocks.add(new TokenBlock(chunk.number(), chunk.file(), Arrays.copyOf(pending, length)));
      length = TokenBlock.LEAD;
    }
  }

  SpellingTable spellings() {
    return spellings;
  }

  long reservedUses(int id) {
    return reservedUses[id];
  }

  List<TokenBlock> blocks() {
    return blocks;
  }
}
