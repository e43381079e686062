package dev.foreword.internal.token;

import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.List;

/** A recorded token, which can be replayed to any {@link TokenSink}. */
public sealed interface Token {
  /**
   * A word as it was written.
   *
   * @param leading whether it opens a sentence or a quotation
   */
  record Word(String text, boolean leading) implements Token {
    @Override
    public void sendTo(TokenSink sink) {
      sink.word(text.toCharArray(), 0, text.length(), leading);
    }
  }

  record Mark(char mark) implements Token {
    @Override
    public void sendTo(TokenSink sink) {
      sink.punctuation(mark);
    }
  }

  record Classed(TokenClass kind, String text) implements Token {
    @Override
    public void sendTo(TokenSink sink) {
      sink.classed(kind, text.toCharArray(), 0, text.length());
    }
  }

  enum End implements Token {
    SENTENCE,
    LINE;

    @Override
    public void sendTo(TokenSink sink) {
      if (this == SENTENCE) {
        sink.endSentence();
      } else {
        sink.endLine();
      }
    }
  }

  void sendTo(TokenSink sink);

  /** The tokens of a range of the text, whose last sentence may go on. */
  static List<Token> read(
      String text, int start, int end, Language language, TextSettings.Tokens kind) {
    List<Token> tokens = new ArrayList<>();
    TokenSink recorder =
        new TokenSink() {
          @Override
          public void word(char[] chars, int from, int to, boolean leading) {
            tokens.add(new Word(new String(chars, from, to - from), leading));
          }

          @Override
          public void punctuation(char mark) {
            tokens.add(new Mark(mark));
          }

          @Override
          public void classed(TokenClass kind, char[] chars, int from, int to) {
            tokens.add(new Classed(kind, new String(chars, from, to - from)));
          }

          @Override
          public void endSentence() {
            tokens.add(End.SENTENCE);
          }

          @Override
          public void endLine() {
            tokens.add(End.LINE);
          }
        };
    char[] range = text.substring(start, end).toCharArray();
    new Tokenizer(language, kind, recorder).read(range, range.length, false);
    return tokens;
  }
}
