package dev.foreword.internal.vocabulary;

import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.text.TextSettings;

/** Collects the tokens that a model sees, as they are spelled. */
public class ModelTokenCollector extends ModelTokenSink implements TokenCollector {
  private final BlockWriter blocks;

  protected ModelTokenCollector(
      TextSettings.Tokens tokens, boolean marksSentences, BlockWriter blocks) {
    super(tokens, marksSentences);
    this.blocks = blocks;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    blocks.append(text, start, end, leading);
  }

  @Override
  protected void nonWord(char[] key) {
    blocks.append(key, 0, key.length, false);
  }

  @Override
  protected void reserved(int id) {
    blocks.appendReserved(id);
  }

  @Override
  public BlockWriter blocks() {
    return blocks;
  }

  @Override
  public long bytes() {
    return blocks.spellings().bytes();
  }

  @Override
  public void forEachTerm(SpellingTable.Visitor visitor) {
    blocks.spellings().forEach(visitor);
  }
}
