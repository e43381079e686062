package dev.foreword.predict;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.ProfileTokenizer;
import dev.foreword.internal.profile.Sha256;
import dev.foreword.internal.profile.UndoRecord;
import dev.foreword.internal.profile.UpdateLog.UpdateResult;
import dev.foreword.internal.profile.WordRules;
import dev.foreword.internal.store.MemoryStore;
import dev.foreword.internal.store.ProfileFile;
import dev.foreword.internal.store.SharedStore;
import dev.foreword.internal.store.TextUpdate;
import dev.foreword.internal.token.Characters;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One user's words, names and phrases, and the words that they do not want. It goes with any model,
 * and never changes one.
 *
 * <pre>{@code
 * try (Profile profile = Profile.open(path)) {
 *   Predictor predictor = Predictor.of(model).withProfile(profile);
 *   profile.learn("Thanks, Ingeborg. See you in Tromsø.");
 *   predictor.next("see you in", 3);
 * }
 * }</pre>
 *
 * <p>Any number of threads and processes may use one profile at once. A change is on disk when its
 * method returns. A method throws {@link ForewordException} if the file cannot be read or written,
 * or is damaged, and the file is then as it was.
 */
public final class Profile implements AutoCloseable {
  /** The most words that may be blocked, allowed or forgotten, in total. */
  private static final int MAX_RULES = 100_000;

  private static final String ENGLISH = "en";

  private final SharedStore store;
  private final @Nullable Path path;
  private volatile Language language = Language.of(ENGLISH);

  private Profile(SharedStore store, @Nullable Path path) {
    this.store = store;
    this.path = path;
  }

  /** Opens a profile's file. If there is none, the first change creates it, for its owner alone. */
  public static Profile open(Path path) {
    return new Profile(new SharedStore(new ProfileFile(path)), path);
  }

  /** An empty profile that stores nothing. */
  public static Profile inMemory() {
    return new Profile(new SharedStore(new MemoryStore()), null);
  }

  /**
   * Learns the text's words and phrases, except for forgotten words. Numbers, addresses, e-mail
   * addresses, @names and #tags are never kept. Sentences end as in the language of the model that
   * the profile was last given to by {@link Predictor#withProfile}, and before that as in English.
   *
   * @return the number of words learned
   * @throws ProfileFullException if the profile has no room for the text
   */
  public int learn(String text) {
    return learn(ProfileUpdate.of(text)).words();
  }

  /** Learns all of a corpus or, if it cannot be read or does not fit, none of it. */
  public int learn(Corpus corpus) {
    return learn(ProfileUpdate.of(corpus)).words();
  }

  /** The same, with the abbreviations of this language, which decide where sentences end. */
  public int learn(Corpus corpus, String language) {
    return learn(ProfileUpdate.of(corpus).withLanguage(language)).words();
  }

  /**
   * Makes the whole update in one atomic change.
   *
   * @throws ProfileFullException if there is no room, and the update may not drop old sentences
   */
  public ProfileUpdate.Result learn(ProfileUpdate update) {
    TextUpdate change = update.read(language, path);
    if (change.isEmpty()) {
      return new ProfileUpdate.Result(0, 0);
    }
    UpdateResult result = store.change(change::applyTo).orElseThrow(ProfileFullException::new);
    return new ProfileUpdate.Result(result.words(), result.dropped());
  }

  /**
   * Removes the words, with their possessives and hyphenated forms, from the profile and from its
   * file's bytes. They are not suggested or learned again until they are allowed or unblocked, and
   * neither brings the removed uses back.
   *
   * @return the number of uses removed
   * @throws RefusedWordsException if a word is empty, a phrase or garbled, or there are too many
   */
  public int forget(Collection<String> words) {
    return forgetWithUndo(words).uses();
  }

  /** Does what {@link #forget} does, and lets the caller undo it. */
  public ForgottenWords forgetWithUndo(Collection<String> words) {
    List<String> forgotten = wordsIn(words);
    return store.change(
        locked -> {
          ProfileContents old = locked.current();
          WordRules rules = checked(old.rules().forgetting(forgotten));
          ProfileContents next =
              old.withRules(rules).withText(old.text().without(new BitSet(), rules::forgets));
          ForgottenWords done =
              new ForgottenWords(this, forgotten, new UndoRecord(forgotten, old, next));
          locked.replace(next);
          return done;
        });
  }

  int undo(UndoRecord record) {
    return store.change(
        locked -> {
          ProfileContents old = locked.current();
          ProfileContents next = record.restore(old);
          checked(next.rules());
          locked.replace(next);
          return next.text().wordCount() - old.text().wordCount();
        });
  }

  /**
   * Those of the candidates that are forgotten, each once. The profile holds only fingerprints of
   * its forgotten words, so it cannot list them by itself.
   */
  public List<String> forgottenAmong(Stream<String> candidates) {
    return store.describe((contents, bytes) -> contents.rules().forgotten()).among(candidates);
  }

  /** Stops suggesting the words and their forms, as {@link Blocklist#blocking} does. */
  public int block(Collection<String> words) {
    List<String> blocked = wordsIn(words);
    change(rules -> rules.blocking(blocked));
    return blocked.size();
  }

  /** Lets the words be suggested and learned, even if they are offensive, blocked or forgotten. */
  public int allow(Collection<String> words) {
    List<String> allowed = wordsIn(words);
    change(rules -> rules.allowing(allowed));
    return allowed.size();
  }

  /** Takes the words off the blocked and forgotten lists. An offensive one stays blocked. */
  public int unblock(Collection<String> words) {
    List<String> unblocked = wordsIn(words);
    change(rules -> rules.unblocking(unblocked));
    return unblocked.size();
  }

  /** Turns the built-in list of offensive words on, as it is at first, or off. */
  public void blockOffensiveWords(boolean block) {
    change(rules -> rules.blockingOffensive(block));
  }

  /** Removes all that was learned. What is forgotten, blocked and allowed stays so. */
  public void clear() {
    store.replace(old -> old.without(old.text().positions()));
  }

  public ProfileInfo info() {
    return store.describe(Profile::describe);
  }

  /**
   * Creates the file if need be, and refuses one that cannot be written before there is anything to
   * lose.
   *
   * @return an opaque id, which is the same for as long as this profile stays at its path, and
   *     differs for a copy or for a new profile at that path
   */
  public String prepare() {
    long id =
        store.change(
            locked -> {
              // Taking the lock has shown that the folder can be written.
              ProfileContents contents = locked.current();
              if (contents.id() == 0 || (path != null && !Files.isWritable(path))) {
                locked.replace(contents.withId(new SecureRandom().nextLong()));
              }
              return locked.current().id();
            });
    byte[] salt = ByteBuffer.allocate(Long.BYTES).putLong(id).array();
    try {
      String place = path == null ? "" : path.toRealPath().toString();
      return HexFormat.of().toHexDigits(Sha256.first64Bits(salt, place));
    } catch (IOException e) {
      throw FileErrors.reading(String.valueOf(path), e);
    }
  }

  /** Waits for a change that is under way. Later calls throw {@link IllegalStateException}. */
  @Override
  public void close() {
    store.close();
  }

  void learnIn(Language modelLanguage) {
    language = modelLanguage;
  }

  SharedStore store() {
    return store;
  }

  private void change(UnaryOperator<WordRules> change) {
    store.replace(old -> old.withRules(checked(change.apply(old.rules()))));
  }

  private static ProfileInfo describe(ProfileContents contents, long bytes) {
    Set<String> different = new HashSet<>();
    Language language = Language.of(ENGLISH);
    for (String word : contents.text().words()) {
      different.add(language.fold(word));
    }
    WordRules rules = contents.rules();
    return new ProfileInfo(
        ProfileFile.VERSION,
        bytes,
        contents.text().wordCount(),
        different.size(),
        rules.forgotten().size(),
        rules.blocked(),
        rules.allowed(),
        rules.blocksOffensive());
  }

  /** The words as learning would have stored them, however they are typed or punctuated here. */
  private static List<String> wordsIn(Collection<String> texts) {
    List<String> words = new ArrayList<>();
    Function<String, List<String>> finder = ProfileTokenizer.wordFinder(Language.of(ENGLISH));
    for (String text : texts) {
      String token = tokenIn(text);
      List<String> inside = finder.apply(token);
      words.addAll(inside);
      // A model of pretokenized text may suggest an @name or an address.
      if (inside.isEmpty() && token.length() <= Tokenizer.MAX_WORD_LENGTH && Term.isWord(token)) {
        words.add(token);
      }
    }
    return words;
  }

  /** Strips white space of any kind, which a copied word often has around it. */
  private static String tokenIn(String text) {
    StringBuilder spaced = new StringBuilder(text.length());
    text.chars().forEach(c -> spaced.append(Characters.isSpace((char) c) ? ' ' : (char) c));
    String token = spaced.toString().strip();
    if (token.isEmpty()) {
      throw new RefusedWordsException("The word is empty; name a word.");
    }
    if (token.contains("\uFFFD")) {
      throw new RefusedWordsException(
          "A word holds U+FFFD, which stands for bytes that could not be decoded; give it in UTF-8, under a UTF-8 locale.");
    }
    if (token.contains(" ")) {
      // Not quoted, since it may be a secret.
      throw new RefusedWordsException(
          "A phrase was given where a word is needed; name each word by itself.");
    }
    return token;
  }

  private static WordRules checked(WordRules rules) {
    if (rules.size() > MAX_RULES) {
      throw new RefusedWordsException(
          "A profile can block, allow and forget " + MAX_RULES + " words in all; name fewer.");
    }
    return rules;
  }
}
