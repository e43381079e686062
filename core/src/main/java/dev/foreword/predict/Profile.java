package dev.foreword.predict;

import dev.foreword.ForewordException;
import dev.foreword.predict.profile.Contents;
import dev.foreword.predict.profile.Lesson;
import dev.foreword.predict.profile.MemoryStore;
import dev.foreword.predict.profile.ProfileFile;
import dev.foreword.predict.profile.Rules;
import dev.foreword.predict.profile.SharedStore;
import dev.foreword.predict.profile.Writing;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Characters;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.Term;
import dev.foreword.text.token.Tokenizer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One user's words, names and phrases, and the words that they do not want. It goes with any model,
 * and never changes one.
 *
 * <pre>{@code
 * try (Profile profile = Profile.open(path)) {
 *   profile.learn("Thanks, Ingeborg. See you in Tromsø.");
 *   Predictor.of(model).withProfile(profile).next("see you in", 3);
 * }
 * }</pre>
 *
 * <p>Any number of threads and processes may use one profile at once. A change is on disk when its
 * method returns. A method throws {@link ForewordException} if the file cannot be read or written,
 * or is damaged, and the file is then as it was.
 */
public final class Profile implements AutoCloseable {
  /** The most words that may be blocked, allowed or forgotten, all told. */
  private static final int MAX_RULES = 100_000;

  private static final String ENGLISH = "en";

  private final SharedStore store;
  private final @Nullable Path path;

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
   * addresses, @names and #tags are never kept.
   *
   * @return the number of words learned
   */
  public int learn(String text) {
    return learn(Lesson.of(text, Language.of(ENGLISH)));
  }

  /** Learns all of a corpus or, if it cannot be read, none of it. */
  public int learn(Corpus corpus) {
    return learn(corpus, ENGLISH);
  }

  /** The same, with the abbreviations of another language, which decide where sentences end. */
  public int learn(Corpus corpus, String language) {
    Corpus input = path == null ? corpus : corpus.writingTo(path);
    return learn(Lesson.of(input, Language.of(TextSettings.of(language).language())));
  }

  private int learn(Writing lesson) {
    return lesson.wordCount() == 0 ? 0 : store.learn(lesson);
  }

  /**
   * Removes the words, with their possessives and hyphenated forms, from the profile and from its
   * file's bytes. They are never suggested or learned again, until they are allowed.
   *
   * @return the number of words named, which leaves out numbers, since those are never kept
   * @throws RefusedWordsException if one of them is empty or a phrase, or there are too many
   */
  public int forget(Collection<String> words) {
    List<String> forgotten = wordsIn(words);
    store.replace(
        old -> {
          Rules rules = checked(old.rules().forgetting(forgotten));
          return new Contents(rules, old.writing().from(0, rules::forgets));
        });
    return forgotten.size();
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

  /** Turns the built-in list of offensive words on, as it is at first, or off. */
  public void blockOffensiveWords(boolean block) {
    change(rules -> rules.blockingOffensive(block));
  }

  /** Removes all that was learned. What is forgotten, blocked and allowed stays so. */
  public void clear() {
    store.replace(old -> new Contents(old.rules(), new Writing()));
  }

  public ProfileInfo info() {
    return store.describe(Profile::describe);
  }

  /** Waits for a change that is under way. Later calls throw {@link IllegalStateException}. */
  @Override
  public void close() {
    store.close();
  }

  SharedStore store() {
    return store;
  }

  private void change(UnaryOperator<Rules> change) {
    store.replace(old -> new Contents(checked(change.apply(old.rules())), old.writing()));
  }

  private static ProfileInfo describe(Contents contents, long bytes) {
    Set<String> different = new HashSet<>();
    Language language = Language.of(ENGLISH);
    for (String word : contents.writing().words()) {
      different.add(language.fold(word));
    }
    Rules rules = contents.rules();
    return new ProfileInfo(
        ProfileFile.VERSION,
        bytes,
        contents.writing().wordCount(),
        different.size(),
        rules.forgotten().size(),
        rules.blocked(),
        rules.allowed(),
        rules.blocksOffensive());
  }

  /** The words as learning would have stored them, however they are typed or punctuated here. */
  private static List<String> wordsIn(Collection<String> texts) {
    List<String> words = new ArrayList<>();
    for (String text : texts) {
      String token = tokenIn(text);
      List<String> inside = Lesson.of(token, Language.of(ENGLISH)).words();
      words.addAll(inside);
      // A model of pretokenized text may suggest an @name or an address.
      if (inside.isEmpty() && token.length() <= Tokenizer.MAX_WORD_LENGTH && Term.isWord(token)) {
        words.add(token);
      }
    }
    return words;
  }

  /** Copying a word often takes in white space around it, of any kind. */
  private static String tokenIn(String text) {
    StringBuilder spaced = new StringBuilder(text.length());
    text.chars().forEach(c -> spaced.append(Characters.isSpace((char) c) ? ' ' : (char) c));
    String token = spaced.toString().strip();
    if (token.isEmpty()) {
      throw new RefusedWordsException("The word is empty; name a word.");
    }
    if (token.contains(" ")) {
      // Not quoted, since it may be a secret.
      throw new RefusedWordsException(
          "A phrase was given where a word is needed; name each word by itself.");
    }
    return token;
  }

  private static Rules checked(Rules rules) {
    if (rules.size() > MAX_RULES) {
      throw new RefusedWordsException(
          "A profile can block, allow and forget " + MAX_RULES + " words in all; name fewer.");
    }
    return rules;
  }
}
