package dev.foreword.internal.rank;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.IdSink;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Tokenizer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The end of a typed context as a model's ids, read the way the model's training text was. */
public final class NgramContext extends IdSink {
  private final ModelFile model;
  private final @Nullable RecentWords words;
  private final boolean atSentenceStart;
  private int[] ids = new int[12];
  private int size;

  /** Reads further back if there are {@code words} to tell of each token. */
  public NgramContext(
      ModelFile model, Language language, String text, int end, @Nullable RecentWords words) {
    super(model, language, model.info().text().tokens());
    this.model = model;
    this.words = words;
    int start = Tokenizer.tailStart(text, end, model.info().order() - 1);
    if (words != null) {
      start = Math.min(start, Tokenizer.recentStart(text, end, RecentWords.WINDOW));
    }
    char[] tail = new char[end - start];
    text.getChars(start, end, tail, 0);
    token(sentenceEdge());
    Tokenizer tokenizer = newTokenizer();
    tokenizer.read(tail, tail.length, false);
    atSentenceStart = model.info().text().tokens().foldsCase() && tokenizer.atSentenceStart();
  }

  @Override
  public ContextMatch match() {
    return model.match(ids, 0, size);
  }

  /** Whether the next word takes a capital. */
  public boolean atSentenceStart() {
    return atSentenceStart;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    super.word(text, start, end, leading);
    if (words != null) {
      words.spellLast(text, start, end, leading);
    }
  }

  /** Nothing before a sentence's start or a gap is context. */
  @Override
  protected void token(int id) {
    if (id == sentenceEdge()) {
      size = 0;
    }
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, size * 2);
    }
    ids[size++] = id;
    if (words != null) {
      words.add(id);
    }
  }
}
