package dev.foreword.predict;

import dev.foreword.Progress;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.profile.LearnedText;
import dev.foreword.internal.profile.ProfileTokenizer;
import dev.foreword.internal.store.TextUpdate;
import dev.foreword.internal.token.Language;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.nio.file.Path;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Text for a profile to learn, and how. Immutable.
 *
 * <pre>{@code
 * profile.learn(ProfileUpdate.of("We met Ingeborg.").replacing("We met Ingebrog."));
 * }</pre>
 */
public final class ProfileUpdate {
  /**
   * What an update did.
   *
   * @param words the number of words learned
   * @param dropped the number of older words that went to make room
   */
  public record Result(int words, int dropped) {}

  /** Reads the text in a language, for the profile at a path. */
  private final BiFunction<Language, @Nullable Path, LearnedText> text;

  private final @Nullable Language language;
  private final String replaced;
  private final @Nullable String id;
  private final boolean dropsOldest;

  private ProfileUpdate(
      BiFunction<Language, @Nullable Path, LearnedText> text,
      @Nullable Language language,
      String replaced,
      @Nullable String id,
      boolean dropsOldest) {
    this.text = text;
    this.language = language;
    this.replaced = replaced;
    this.id = id;
    this.dropsOldest = dropsOldest;
  }

  public static ProfileUpdate of(String text) {
    return new ProfileUpdate(
        (language, path) -> ProfileTokenizer.of(text, language), null, "", null, false);
  }

  public static ProfileUpdate of(Corpus corpus) {
    return new ProfileUpdate(
        (language, path) ->
            tokenize(path == null ? corpus : CorpusAccess.writingTo(corpus, path), language),
        null,
        "",
        null,
        false);
  }

  /** Ends sentences by this language's abbreviations, whatever model the profile is used with. */
  public ProfileUpdate withLanguage(String code) {
    Language named = Language.of(TextSettings.of(code).language());
    return new ProfileUpdate(text, named, replaced, id, dropsOldest);
  }

  /**
   * Also removes the newest exact occurrence of each of these sentences, from the profile and from
   * its file's bytes. One that is not there is ignored.
   */
  public ProfileUpdate replacing(String sentences) {
    return new ProfileUpdate(text, language, sentences, id, dropsOldest);
  }

  /**
   * Makes the update safe to repeat. If one of the profile's last 10,000 updates with an id had
   * this one, in any process, nothing changes and the result is that update's.
   */
  public ProfileUpdate withId(String id) {
    return new ProfileUpdate(text, language, replaced, id, dropsOldest);
  }

  /** Whether a full profile drops its oldest sentences. By default it refuses the text. */
  public ProfileUpdate droppingOldest(boolean drops) {
    return new ProfileUpdate(text, language, replaced, id, drops);
  }

  private static LearnedText tokenize(Corpus corpus, Language language) {
    try (Chunker chunker = new Chunker(corpus, Progress.SILENT)) {
      return ProfileTokenizer.of(chunker::next, language);
    }
  }

  TextUpdate read(Language byDefault, @Nullable Path profile) {
    Language chosen = language != null ? language : byDefault;
    LearnedText added = text.apply(chosen, profile);
    return new TextUpdate(
        added.wordCount() == 0 ? new LearnedText() : added,
        replaced.isEmpty() ? new LearnedText() : ProfileTokenizer.of(replaced, chosen),
        id,
        dropsOldest);
  }
}
