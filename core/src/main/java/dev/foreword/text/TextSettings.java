package dev.foreword.text;

import dev.foreword.ForewordException;
import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How text is split into tokens. A model stores its settings, so typed text is always read the way
 * the training text was.
 *
 * @param language a tag such as {@code en} or {@code de-AT}; it picks the abbreviations, the rules
 *     of letter case and the list of offensive words
 * @param tokens which tokens a model sees
 */
public record TextSettings(String language, Tokens tokens) implements Serializable {
  /** The longest language tag. */
  public static final int MAX_LANGUAGE_LENGTH = 35;

  /** Which tokens a model sees. */
  public enum Tokens {
    /** Words, punctuation, and classes for numbers, addresses, names, tags and emoji. */
    ALL("words, punctuation and classes"),
    /** Words alone. Punctuation is passed over, and any other token ends the context. */
    WORDS("words only"),
    /** A line is a sentence, split on white space, with nothing changed. */
    PRETOKENIZED("pretokenized");

    private final String label;

    Tokens(String label) {
      this.label = label;
    }

    /** A few words for people to read. */
    public String label() {
      return label;
    }

    /** Whether spellings that differ only in letter case are one word. */
    public boolean foldsCase() {
      return this != PRETOKENIZED;
    }
  }

  /** Checks the language tag, and writes it in its standard form. */
  public TextSettings {
    Locale locale = Locale.forLanguageTag(language.replace('_', '-'));
    int codeLength = locale.getLanguage().length();
    if (codeLength < 2 || codeLength > 3 || language.length() > MAX_LANGUAGE_LENGTH) {
      throw new ForewordException(
          "'" + language + "' is not a language code; use one such as en, de, fi or pt-BR.");
    }
    language = locale.toLanguageTag();
  }

  /** The usual settings for a language: all tokens. */
  public static TextSettings of(String language) {
    return new TextSettings(language, Tokens.ALL);
  }

  /** These settings, for a model that knows words alone. */
  public TextSettings wordsOnly() {
    return new TextSettings(language, Tokens.WORDS);
  }

  /** These settings, for text that another tool has already split. */
  public TextSettings pretokenized() {
    return new TextSettings(language, Tokens.PRETOKENIZED);
  }

  // A record's own equals and hashCode are linked at their first call, which takes 20 ms.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TextSettings that
        && language.equals(that.language)
        && tokens == that.tokens;
  }

  @Override
  public int hashCode() {
    return 31 * language.hashCode() + tokens.hashCode();
  }
}
