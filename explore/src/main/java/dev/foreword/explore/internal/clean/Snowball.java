package dev.foreword.explore.internal.clean;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.token.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.util.ModuleResourceLoader;
import org.tartarus.snowball.SnowballStemmer;

/** Lucene's stemmers and stop words. Nothing else touches Lucene, so it loads only when used. */
public final class Snowball {
  private static final String LISTS = "org/apache/lucene/analysis/";

  private Snowball() {}

  /** A function from a word in lower case to its stem, for one thread. */
  static UnaryOperator<String> stemmer(String language) {
    SnowballStemmer stemmer;
    try {
      stemmer =
          Class.forName("org.tartarus.snowball.ext." + englishName(language) + "Stemmer")
              .asSubclass(SnowballStemmer.class)
              .getConstructor()
              .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new ForewordException(
          "There is no stemmer for the language '" + language + "'; " + Remedy.NO_STEMMING + ".",
          e);
    }
    return word -> {
      stemmer.setCurrent(word);
      stemmer.stem();
      return stemmer.getCurrent();
    };
  }

  /** Snowball's list or else Lucene's own, by {@link WordLists#key}. Empty if there is neither. */
  public static Set<String> stopWords(String language) {
    String name = englishName(language).toLowerCase(Locale.ROOT);
    String code = Locale.forLanguageTag(language).getLanguage();
    Set<String> keys = new HashSet<>();
    try (InputStream snowball = resource("snowball/" + name + "_stop.txt");
        InputStream own = resource((code.equals("cs") ? "cz" : code) + "/stopwords.txt")) {
      CharArraySet words = WordlistLoader.getSnowballWordSet(reader(snowball));
      // Lucene's folder "br" is Brazilian Portuguese, but that code means Breton.
      if (words.isEmpty() && !code.equals("br")) {
        words = WordlistLoader.getWordSet(reader(own), "#");
      }
      for (Object word : words) {
        keys.add(WordLists.key(new String((char[]) word), Language.of(language)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return keys;
  }

  private static InputStream resource(String name) {
    try {
      // On the module path, the lists are open only to Lucene's own loader.
      return new ModuleResourceLoader(SnowballStemmer.class.getModule()).openResource(LISTS + name);
    } catch (IOException absent) {
      return InputStream.nullInputStream();
    }
  }

  private static Reader reader(InputStream in) {
    return new InputStreamReader(in, UTF_8);
  }

  /** Snowball names its languages in English, and has one Norwegian. */
  private static String englishName(String language) {
    return Locale.forLanguageTag(language).getDisplayLanguage(Locale.ENGLISH).split(" ", 2)[0];
  }
}
