package dev.foreword.internal.holdout;

import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;

/**
 * Computes the {@link LineHash} of lines that are not tokenized yet, with case folded as a model
 * folds it. One instance serves one thread.
 */
public final class LineHasher extends ModelTokenSink {
  private final Language language;
  private final boolean foldsCase;
  private final Tokenizer tokenizer;
  private long hash;
  private int words;

  public LineHasher(TextSettings settings) {
    super(settings.tokens(), true);
    language = Language.of(settings.language());
    foldsCase = settings.tokens().foldsCase();
    tokenizer = new Tokenizer(language, settings.tokens(), this);
  }

  public long hash(String line) {
    char[] text = (foldsCase ? language.fold(line) : line).toCharArray();
    hash = 0;
    words = 0;
    tokenizer.read(text, text.length, false);
    return LineHash.finish(hash);
  }

  /** The number of words in the line that was hashed last. */
  public int words() {
    return words;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    hash = LineHash.add(hash, LineHash.ofWord(text, start, end));
    words++;
  }

  @Override
  protected void nonWord(char[] key) {}

  @Override
  protected void reserved(int id) {}
}
