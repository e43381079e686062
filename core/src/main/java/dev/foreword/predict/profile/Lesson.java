package dev.foreword.predict.profile;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Chunk;
import dev.foreword.text.token.Chunker;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.ModelTokenSink;
import dev.foreword.text.token.Tokenizer;
import java.util.List;
import java.util.function.Function;

/** Turns text into writing. Of a number, an address, an @name or a #tag, only its class is kept. */
public final class Lesson extends ModelTokenSink {
  private Writing writing = new Writing();
  private final Tokenizer tokenizer;

  private Lesson(Language language) {
    super(TextSettings.Tokens.ALL, true);
    tokenizer = new Tokenizer(language, TextSettings.Tokens.ALL, this);
  }

  /** The text, with its last sentence closed. */
  public static Writing of(String text, Language language) {
    return unfinished(text.concat("\n"), language);
  }

  /** The text, whose last sentence may go on. */
  public static Writing unfinished(String text, Language language) {
    Lesson lesson = new Lesson(language);
    lesson.tokenizer.read(text.toCharArray(), text.length(), false);
    return lesson.checked();
  }

  public static Writing of(Corpus corpus, Language language) {
    Lesson lesson = new Lesson(language);
    try (Chunker chunker = new Chunker(corpus, Progress.SILENT)) {
      for (Chunk chunk = new Chunk(); chunker.next(chunk); lesson.checked()) {
        lesson.tokenizer.read(chunk);
      }
    }
    return lesson.writing;
  }

  /** Finds the words in each of many short texts, with one tokenizer for them all. */
  public static Function<String, List<String>> wordFinder(Language language) {
    Lesson lesson = new Lesson(language);
    return text -> {
      lesson.writing = new Writing();
      lesson.tokenizer.read(text.concat("\n").toCharArray(), text.length() + 1, false);
      return lesson.writing.words();
    };
  }

  private Writing checked() {
    if (writing.size() > Writing.MAX_TOKENS) {
      throw new ForewordException(
          "The text has more than the "
              + Writing.MAX_TOKENS
              + " words and marks that a profile holds; learn a part of it, or train a model on it.");
    }
    return writing;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    writing.add(new String(text, start, end - start), leading);
  }

  @Override
  protected void nonWord(char[] key) {
    writing.add(new String(key), false);
  }

  @Override
  protected void reserved(int id) {
    writing.add(id, false);
  }
}
