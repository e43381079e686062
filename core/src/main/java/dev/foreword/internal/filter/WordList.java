package dev.foreword.internal.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;

/**
 * One list of blocked words, all in lower case. docs/blocked-words.md describes the files.
 *
 * <p>It loads at every start of the command, so it avoids regular expressions, streams and lambdas.
 */
public final class WordList {
  private final WordForms forms;
  private final Set<String> words;
  private final Set<String> fixedForms;
  private final Set<String> exceptions;
  private final Affixes beginnings;
  private final String[] roots;

  private WordList(WordForms forms, Map<String, List<String>> sections) {
    this.forms = forms;
    words = new HashSet<>(section(sections, "[words]"));
    fixedForms = new HashSet<>(section(sections, "[fixed]"));
    exceptions = new HashSet<>(section(sections, "[innocent]"));
    beginnings = Affixes.beginnings(section(sections, "[beginnings]"));
    roots = section(sections, "[roots]").toArray(new String[0]);
  }

  /** Returns the built-in list of that name, or an empty one. */
  public static WordList builtIn(String name) {
    Map<String, List<String>> sections = parse(read("blocked/".concat(name).concat(".txt")));
    WordForms forms =
        new WordForms(
            section(sections, "[endings]"),
            section(sections, "[before]"),
            section(sections, "[after]"));
    return new WordList(forms, sections);
  }

  /** Returns a list of just these words, which take the forms of this list's language. */
  public WordList withOnly(Set<String> others) {
    return new WordList(forms, Map.of("[words]", new ArrayList<>(others)));
  }

  /** Tells whether the word is known to be innocent, although it looks like a blocked one. */
  public boolean isException(String word) {
    return exceptions.contains(word);
  }

  /** Tells whether the word is an entry, or an inflection of one. */
  public boolean contains(String word) {
    return fixedForms.contains(word) || forms.isInflection(word, words);
  }

  /** Tells whether the word is an entry, an inflection or a compound. */
  public boolean matches(String word) {
    if (contains(word) || forms.isCompound(word, words)) {
      return true;
    }
    for (String beginning : beginnings.candidates(word)) {
      if (word.startsWith(beginning)) {
        return true;
      }
    }
    for (String root : roots) {
      if (word.contains(root)) {
        return true;
      }
    }
    return false;
  }

  public boolean startsWithRoot(String word) {
    for (String root : roots) {
      if (word.startsWith(root)) {
        return true;
      }
    }
    return false;
  }

  private static List<String> section(Map<String, List<String>> sections, String name) {
    return sections.getOrDefault(name, List.of());
  }

  private static Map<String, List<String>> parse(String text) {
    Map<String, List<String>> sections = new HashMap<>();
    List<String> current = new ArrayList<>(); // What precedes the first section is a comment.
    for (StringTokenizer entries = new StringTokenizer(text); entries.hasMoreTokens(); ) {
      String entry = entries.nextToken();
      if (entry.charAt(0) == '[') {
        current = new ArrayList<>();
        sections.put(entry, current);
      } else {
        current.add(entry);
      }
    }
    return sections;
  }

  private static String read(String file) {
    // Asking the module, not the class, skips a search through the JDK's own modules.
    String path = "dev/foreword/internal/filter/".concat(file);
    try (InputStream in = WordList.class.getModule().getResourceAsStream(path)) {
      return in == null ? "" : new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
