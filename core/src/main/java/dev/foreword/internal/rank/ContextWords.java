package dev.foreword.internal.rank;

import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.TokenClass;
import dev.foreword.internal.token.TokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.List;

/** The end of a context, as tokens for people to read. */
public final class ContextWords implements TokenSink {
  private final List<String> tokens = new ArrayList<>();
  private final boolean wordsOnly;

  private ContextWords(boolean wordsOnly) {
    this.wordsOnly = wordsOnly;
  }

  /** The last {@code count} tokens before {@code end}, or fewer if its sentence has no more. */
  public static List<String> last(
      int count, String text, int end, Language language, TextSettings.Tokens kind) {
    ContextWords sink = new ContextWords(kind == TextSettings.Tokens.WORDS);
    char[] tail = text.substring(Tokenizer.tailStart(text, end, count), end).toCharArray();
    new Tokenizer(language, kind, sink).read(tail, tail.length, false);
    int size = sink.tokens.size();
    return List.copyOf(sink.tokens.subList(Math.max(0, size - count), size));
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    tokens.add(new String(text, start, end - start));
  }

  @Override
  public void punctuation(char mark) {
    if (!wordsOnly) {
      tokens.add(String.valueOf(mark));
    }
  }

  @Override
  public void classed(TokenClass kind, char[] text, int start, int end) {
    word(text, start, end, false);
  }

  @Override
  public void endSentence() {
    tokens.clear();
  }
}
