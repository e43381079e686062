package dev.foreword.internal.profile;

import dev.foreword.ForewordException;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Tokenizes text for a profile. Of a number, an address, an @name or a #tag, only its class is
 * kept.
 */
public final class ProfileTokenizer extends ModelTokenSink {
  private LearnedText tokens = new LearnedText();
  private final Tokenizer tokenizer;

  private ProfileTokenizer(Language language) {
    super(TextSettings.Tokens.ALL, true);
    tokenizer = new Tokenizer(language, TextSettings.Tokens.ALL, this);
  }

  /** The text, with its last sentence closed. */
  public static LearnedText of(String text, Language language) {
    ProfileTokenizer sink = new ProfileTokenizer(language);
    sink.read(text);
    return sink.checked();
  }

  /** The text of all the chunks. The reader fills one, or returns false at the end. */
  public static LearnedText of(Predicate<Chunk> reader, Language language) {
    ProfileTokenizer sink = new ProfileTokenizer(language);
    for (Chunk chunk = new Chunk(); reader.test(chunk); sink.checked()) {
      sink.tokenizer.read(chunk);
    }
    return sink.tokens;
  }

  /** Finds the words in each of many short texts, with one tokenizer for them all. */
  public static Function<String, List<String>> wordFinder(Language language) {
    ProfileTokenizer sink = new ProfileTokenizer(language);
    return text -> {
      sink.tokens = new LearnedText();
      sink.read(text);
      return sink.tokens.words();
    };
  }

  private void read(String text) {
    tokenizer.read(text.concat("\n").toCharArray(), text.length() + 1, false);
  }

  private LearnedText checked() {
    if (tokens.size() > LearnedText.MAX_TOKENS) {
      throw new ForewordException(
          "The text has more than the "
              + LearnedText.MAX_TOKENS
              + " words and marks that a profile holds; learn a part of it, or train a model on it.");
    }
    return tokens;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    tokens.add(new String(text, start, end - start), leading);
  }

  @Override
  protected void nonWord(char[] key) {
    tokens.add(new String(key), false);
  }

  @Override
  protected void reserved(int id) {
    tokens.add(id, false);
  }
}
