package dev.foreword.text;

import dev.foreword.Progress;
import dev.foreword.text.token.Chunk;
import dev.foreword.text.token.Chunker;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.TokenClass;
import dev.foreword.text.token.TokenSink;
import dev.foreword.text.token.Tokenizer;
import dev.foreword.work.InOrder;
import dev.foreword.work.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Predicate;

/** Writes a corpus as one sentence a line: its words in lower case, joined by single spaces. */
public final class Cleaner {
  private final Writer out;
  private boolean lineOpen;

  private Cleaner(Writer out) {
    this.out = out;
  }

  /**
   * Writes the words that {@code dropWord} does not match. Pretokenized text keeps its case.
   *
   * @throws UncheckedIOException if {@code out} fails
   */
  public static void write(
      Corpus corpus, TextSettings settings, Predicate<String> dropWord, int threads, Writer out) {
    InOrder<String> pieces = new InOrder<>(2 * threads, new Cleaner(out)::append);
    try (Chunker chunker = new Chunker(corpus, Progress.SILENT)) {
      Workers.run(
          chunker.usefulThreads(threads),
          () -> {
            Lines lines = new Lines(settings, dropWord);
            Tokenizer tokenizer = new Tokenizer(lines.language, settings.tokens(), lines);
            for (Chunk chunk = new Chunk(); chunker.next(chunk); lines.text.setLength(0)) {
              tokenizer.read(chunk);
              pieces.put(chunk.number(), lines.text.toString());
            }
            return lines;
          });
    }
  }

  /** A piece may start inside a sentence, so its first separator is settled here. */
  private void append(String piece) {
    if (piece.isEmpty()) {
      return;
    }
    try {
      if (lineOpen && piece.charAt(0) != '\n') {
        out.write(' ');
      }
      int start = !lineOpen && piece.charAt(0) == '\n' ? 1 : 0;
      out.write(piece, start, piece.length() - start);
      lineOpen = !piece.endsWith("\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Lines implements TokenSink {
    final StringBuilder text = new StringBuilder();
    final Language language;
    private final boolean keepsCase;
    private final Predicate<String> dropWord;

    Lines(TextSettings settings, Predicate<String> dropWord) {
      this.language = Language.of(settings.language());
      this.keepsCase = settings.tokens() == TextSettings.Tokens.PRETOKENIZED;
      this.dropWord = dropWord;
    }

    @Override
    public void word(char[] source, int start, int end, boolean leading) {
      String word = new String(source, start, end - start);
      if (!dropWord.test(word)) {
        if (!text.isEmpty() && !atLineStart()) {
          text.append(' ');
        }
        text.append(keepsCase ? word : language.fold(word));
      }
    }

    @Override
    public void punctuation(char mark) {}

    @Override
    public void classed(TokenClass kind, char[] source, int start, int end) {}

    @Override
    public void endSentence() {
      if (text.isEmpty() || !atLineStart()) {
        text.append('\n');
      }
    }

    private boolean atLineStart() {
      return text.charAt(text.length() - 1) == '\n';
    }
  }
}
