package dev.foreword.internal.profile;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.util.List;
import java.util.function.Function;

/** Turns text into writing. Of a number, an address, an @name or a #tag, only its class is kept. */
public final class ProfileTokenizer extends ModelTokenSink {
  private LearnedText writing = new LearnedText();
  private final Tokenizer tokenizer;

  private ProfileTokenizer(Language language) {
    super(TextSettings.Tokens.ALL, true);
    tokenizer = new Tokenizer(language, TextSettings.Tokens.ALL, this);
  }

  /** The text, with its last sentence closed. */
  public static LearnedText of(String text, Language language) {
    return unfinished(text.concat("\n"), language);
  }

  /** The text, whose last sentence may go on. */
  public static LearnedText unfinished(String text, Language language) {
    ProfileTokenizer lesson = new ProfileTokenizer(language);
    lesson.tokenizer.read(text.toCharArray(), text.length(), false);
    return lesson.checked();
  }

  public static LearnedText of(Corpus corpus, Language language) {
    ProfileTokenizer lesson = new ProfileTokenizer(language);
    try (Chunker chunker = new Chunker(corpus, Progress.SILENT)) {
      for (Chunk chunk = new Chunk(); chunker.next(chunk); lesson.checked()) {
        lesson.tokenizer.read(chunk);
      }
    }
    return lesson.writing;
  }

  /** Finds the words in each of many short texts, with one tokenizer for them all. */
  public static Function<String, List<String>> wordFinder(Language language) {
    ProfileTokenizer lesson = new ProfileTokenizer(language);
    return text -> {
      lesson.writing = new LearnedText();
      lesson.tokenizer.read(text.concat("\n").toCharArray(), text.length() + 1, false);
      return lesson.writing.words();
    };
  }

  private LearnedText checked() {
    if (writing.size() > LearnedText.MAX_TOKENS) {
      throw new ForewordException(
          "The text has more than the "
              + LearnedText.MAX_TOKENS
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
