package dev.foreword.internal.token;

import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.List;

/** Records what a tokenizer reports: a class by its key, and a sentence's end as a bar. */
final class Recorder implements TokenSink {
  static final String END = "‖";

  final List<String> tokens = new ArrayList<>();

  /** The indexes of the words that open a sentence or a quotation. */
  final List<Integer> leading = new ArrayList<>();

  final Tokenizer tokenizer;

  Recorder(TextSettings settings) {
    tokenizer = new Tokenizer(Language.of(settings.language()), settings.tokens(), this);
  }

  Recorder read(String text) {
    tokenizer.read(text.toCharArray(), text.length(), false);
    return this;
  }

  @Override
  public void word(char[] text, int start, int end, boolean isLeading) {
    if (isLeading) {
      leading.add(tokens.size());
    }
    tokens.add(new String(text, start, end - start));
  }

  @Override
  public void punctuation(char mark) {
    tokens.add(String.valueOf(mark));
  }

  @Override
  public void classed(TokenClass kind, char[] text, int start, int end) {
    tokens.add(kind.key());
  }

  @Override
  public void endSentence() {
    tokens.add(END);
  }

  @Override
  public String toString() {
    return String.join(" ", tokens);
  }
}
