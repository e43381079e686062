package dev.foreword.explore.clean;

import dev.foreword.ForewordException;
import dev.foreword.explore.internal.clean.Snowball;
import dev.foreword.explore.internal.clean.WordLists;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.token.Language;
import dev.foreword.predict.Blocklist;
import dev.foreword.text.TextSettings;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which steps of cleaning are taken. It is immutable: each setting returns a new one.
 *
 * <pre>{@code
 * Cleaning.of("de").with(Step.STOP_WORDS, Step.STEM).without(Step.NUMBERS).minLength(3)
 * }</pre>
 */
public final class Cleaning {
  private final TextSettings text;
  private final EnumSet<Step> steps;
  private final int minLength;
  private final boolean joinsGaps;
  private final @Nullable Blocklist offensive;
  private final @Nullable Set<String> stopWords;

  private Cleaning(
      TextSettings text,
      EnumSet<Step> steps,
      int minLength,
      boolean joinsGaps,
      @Nullable Blocklist offensive,
      @Nullable Set<String> stopWords) {
    this.text = text;
    this.steps = EnumSet.copyOf(steps);
    this.steps.add(Step.OVERLONG);
    this.steps.remove(Step.MIN_LENGTH);
    if (minLength > 1) {
      this.steps.add(Step.MIN_LENGTH);
    }
    this.minLength = minLength;
    this.joinsGaps = joinsGaps;
    this.offensive = offensive;
    this.stopWords = stopWords;
  }

  /** The usual cleaning for a language, which leaves inoffensive words in lower case. */
  public static Cleaning of(String language) {
    return of(TextSettings.of(language));
  }

  /** The same, except that pretokenized text starts with no step at all. */
  public static Cleaning of(TextSettings text) {
    EnumSet<Step> steps = EnumSet.noneOf(Step.class);
    if (text.tokens() != TextSettings.Tokens.PRETOKENIZED) {
      steps.addAll(EnumSet.range(Step.PUNCTUATION, Step.PROFANITY));
      steps.add(Step.CASE);
    }
    return new Cleaning(text, steps, 1, false, null, null);
  }

  /**
   * Takes these steps too. The job refuses to start if the language lacks a stemmer or a list of
   * stop words that it needs.
   */
  public Cleaning with(Step... more) {
    EnumSet<Step> changed = EnumSet.copyOf(steps);
    changed.addAll(List.of(more));
    return new Cleaning(text, changed, minLength, joinsGaps, offensive, stopWords);
  }

  /** Skips these steps, and so keeps what they would remove or change. */
  public Cleaning without(Step... fewer) {
    EnumSet<Step> changed = EnumSet.copyOf(steps);
    List.of(fewer).forEach(changed::remove);
    int length = changed.contains(Step.MIN_LENGTH) ? minLength : 1;
    return new Cleaning(text, changed, length, joinsGaps, offensive, stopWords);
  }

  /** Removes words of fewer code points than this. */
  public Cleaning minLength(int length) {
    if (length < 1) {
      throw new ForewordException("The minimum length must be 1 or more, not " + length + ".");
    }
    return new Cleaning(text, steps, length, joinsGaps, offensive, stopWords);
  }

  /** Lets n-grams cross the places of removed tokens. None ever crosses the end of a sentence. */
  public Cleaning joiningGaps() {
    return new Cleaning(text, steps, minLength, true, offensive, stopWords);
  }

  /** Removes the words that this list blocks, in place of the language's own list. */
  public Cleaning offensiveWords(Blocklist list) {
    return new Cleaning(text, steps, minLength, joinsGaps, list, stopWords).with(Step.PROFANITY);
  }

  /** Removes these words, in any letter case, in place of the language's own stop words. */
  public Cleaning stopWords(Collection<String> words) {
    Language language = Language.of(text.language());
    Set<String> keys =
        words.stream().map(word -> WordLists.key(word, language)).collect(Collectors.toSet());
    return new Cleaning(text, steps, minLength, joinsGaps, offensive, keys).with(Step.STOP_WORDS);
  }

  public TextSettings text() {
    return text;
  }

  public boolean takes(Step step) {
    return steps.contains(step);
  }

  public int minLength() {
    return minLength;
  }

  public boolean joinsGaps() {
    return joinsGaps;
  }

  /** The offensive words that are removed: none if that step is skipped. */
  public Blocklist offensiveWords() {
    if (!takes(Step.PROFANITY)) {
      return Blocklist.none();
    }
    return offensive != null ? offensive : Blocklist.of(text.language());
  }

  /**
   * The stop words in lower case, whether or not they are removed: those given, or else the
   * language's, which may be none.
   *
   * @throws ForewordException if they are to be removed and the language has no list
   */
  public Set<String> stopWords() {
    Set<String> keys = stopWords != null ? stopWords : Snowball.stopWords(text.language());
    if (stopWords == null && keys.isEmpty() && takes(Step.STOP_WORDS)) {
      throw new ForewordException(
          "There is no list of stop words for the language '"
              + text.language()
              + "'; give one with "
              + Remedy.STOP_WORDS
              + ".");
    }
    return Collections.unmodifiableSet(keys);
  }
}
