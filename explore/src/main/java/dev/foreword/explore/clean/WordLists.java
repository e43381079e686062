package dev.foreword.explore.clean;

import dev.foreword.io.FileErrors;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextFile;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.NormalForm;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the lists of words that users bring. */
public final class WordLists {
  private static final Pattern SEPARATORS = Pattern.compile("[,;\\t]");
  private static final Pattern WRAPPING = Pattern.compile("^[\\h\"]+|[\\h\"]+$");

  /** Snowball's lists put remarks after a bar, and Hunspell's put flags after a slash. */
  private static final Pattern REMARK = Pattern.compile("^\\h*#.*|[|/].*");

  private WordLists() {}

  /**
   * The entries, which lines, commas, semicolons or tabs divide. Double quotes around an entry are
   * dropped, as are lines that start with {@code #} and whatever follows a {@code |} or a {@code
   * /}. An entry may hold spaces.
   *
   * @throws dev.foreword.ForewordException if the list cannot be read, or has no entry
   */
  public static List<String> entries(Corpus list) {
    List<String> entries = new ArrayList<>();
    List<TextFile> files = list.files();
    for (TextFile file : files) {
      try (BufferedReader lines = new BufferedReader(file.open())) {
        for (String line; (line = lines.readLine()) != null; ) {
          for (String field : SEPARATORS.split(REMARK.matcher(line).replaceFirst(""), -1)) {
            String entry = normal(WRAPPING.matcher(field).replaceAll(""));
            if (!entry.isEmpty()) {
              entries.add(entry);
            }
          }
        }
      } catch (IOException e) {
        throw FileErrors.reading(file.name(), e);
      }
    }
    if (entries.isEmpty()) {
      throw FileErrors.refusal("The list " + files.get(0) + " has no words; give one on each line");
    }
    return entries;
  }

  /** The same, divided at spaces too. */
  public static List<String> words(Corpus list) {
    Pattern spaces = Pattern.compile("\\h+");
    return entries(list).stream().flatMap(spaces::splitAsStream).toList();
  }

  /** The form in which words are compared with a list. Russian lists write е for ё. */
  public static String key(String word, Language language) {
    return keyOfFolded(language.fold(normal(word)));
  }

  static String keyOfFolded(String folded) {
    return folded.replace('ё', 'е');
  }

  private static String normal(String word) {
    return NormalForm.of(word.toCharArray(), 0, word.length());
  }
}
