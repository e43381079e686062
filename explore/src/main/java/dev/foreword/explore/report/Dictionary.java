package dev.foreword.explore.report;

import dev.foreword.english.English;
import dev.foreword.explore.internal.analysis.KnownWords;
import dev.foreword.explore.internal.clean.WordLists;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Language;
import dev.foreword.model.Model;
import java.util.Collection;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The words that count as known, in any letter case. A possessive is known if its base is, and a
 * hyphenated word if all its parts are.
 */
public final class Dictionary {
  private final String name;
  private final Function<Language, Predicate<String>> lookUp;

  private Dictionary(String name, Function<Language, Predicate<String>> lookUp) {
    this.name = name;
    this.lookUp = lookUp;
  }

  /** A list of words, which the report calls by this name. */
  public static Dictionary of(String name, Collection<String> words) {
    return new Dictionary(
        name,
        language -> {
          Set<String> keys =
              words.stream().map(word -> WordLists.key(word, language)).collect(Collectors.toSet());
          return word -> keys.contains(WordLists.key(word, language));
        });
  }

  /** The vocabulary of a model, which may be closed afterwards. */
  public static Dictionary of(String name, Model model) {
    Vocabulary vocabulary = ModelAccess.file(model).vocabulary();
    return new Dictionary(name, language -> word -> vocabulary.id(word) >= vocabulary.firstWord());
  }

  static Dictionary builtIn() {
    try (Model model = English.model()) {
      return of("the built-in English vocabulary", model);
    }
  }

  KnownWords forLanguage(Language language) {
    Predicate<String> listed = lookUp.apply(language);
    return new KnownWords(name, word -> listed.test(word) || knowsParts(word, listed));
  }

  private static boolean knowsParts(String word, Predicate<String> listed) {
    boolean possessive = word.endsWith("'s");
    if (!possessive && word.indexOf('-') < 0) {
      return false;
    }
    String base = possessive ? word.substring(0, word.length() - 2) : word;
    if (possessive && listed.test(base)) {
      return true;
    }
    for (String part : base.split("-", -1)) {
      if (!listed.test(part)) {
        return false;
      }
    }
    return true;
  }
}
