package dev.foreword.bench.harness;

import dev.foreword.predict.Suggestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word of a held-out line: a run of characters between white space that holds a letter, less the
 * punctuation around it.
 *
 * @param before the line up to that run
 * @param opening the punctuation in front of the word
 */
public record HeldOutWord(String before, String opening, String word) {
  private static final Pattern WORD =
      Pattern.compile("(?U)(?<!\\S)(?=\\S*\\p{L})([^\\s\\p{L}\\p{N}]*)(\\S*[\\p{L}\\p{N}])");

  public static List<String> linesOf(List<Path> files) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : files) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }

  public static List<HeldOutWord> in(List<String> lines) {
    List<HeldOutWord> words = new ArrayList<>();
    for (String line : lines) {
      for (Matcher at = WORD.matcher(line); at.find(); ) {
        words.add(new HeldOutWord(line.substring(0, at.start()), at.group(1), at.group(2)));
      }
    }
    return words;
  }

  /** The line, with these letters typed in the word's place. */
  public String typing(String letters) {
    return before + opening + letters;
  }

  public boolean isAmong(List<Suggestion> suggestions) {
    String plain = word.replace('’', '\'');
    return suggestions.stream().anyMatch(suggestion -> suggestion.word().equalsIgnoreCase(plain));
  }
}
