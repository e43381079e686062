package dev.foreword.explore.internal.clean;

import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Divides a list into entries as it is read, so that it is refused as soon as it is too large. */
final class ListReader {
  private static final int MAX_ENTRY_LENGTH = 1_000;

  /** On average, with comments and blank lines. */
  private static final int CHARACTERS_FOR_EACH_ENTRY = 20;

  private final String name;
  private final boolean splitsAtSpaces;
  private final int maxEntries;
  private final Set<String> entries = new LinkedHashSet<>();
  private final StringBuilder entry = new StringBuilder();
  private long characters;
  private int count;
  private boolean atLineStart = true;
  private boolean inComment;

  private ListReader(String name, boolean splitsAtSpaces, int maxEntries) {
    this.name = name;
    this.splitsAtSpaces = splitsAtSpaces;
    this.maxEntries = maxEntries;
  }

  static List<String> read(Corpus list, boolean splitsAtSpaces, int maxEntries) {
    List<TextFile> files = CorpusAccess.files(list);
    String name = files.size() == 1 ? files.get(0).name() : "in " + TextFile.describe(files);
    ListReader reader = new ListReader(name, splitsAtSpaces, maxEntries);
    files.forEach(reader::add);
    reader.require(!reader.entries.isEmpty(), "no words", 0);
    return List.copyOf(reader.entries);
  }

  private void add(TextFile file) {
    long maxCharacters = (long) CHARACTERS_FOR_EACH_ENTRY * maxEntries;
    char[] buffer = new char[1 << 13];
    try (Reader in = file.open()) {
      for (int length; (length = in.read(buffer)) >= 0; ) {
        characters += length;
        require(characters <= maxCharacters, "more than %,d characters", maxCharacters);
        for (int at = 0; at < length; at++) {
          add(buffer[at]);
        }
      }
      add('\n');
    } catch (IOException e) {
      throw FileErrors.reading(file.name(), e);
    }
  }

  private void add(char c) {
    if (c == '\n' || c == '\r') {
      endEntry();
      atLineStart = true;
      inComment = false;
      return;
    }
    // Snowball's lists put comments after a bar, and Hunspell's put flags after a slash.
    inComment |= c == '|' || c == '/' || (c == '#' && atLineStart);
    atLineStart &= isSpace(c);
    if (inComment) {
      return;
    }
    if (c == ',' || c == ';' || c == '\t' || (splitsAtSpaces && isSpace(c))) {
      endEntry();
    } else if (!entry.isEmpty() || !isWrapping(c)) {
      entry.append(c);
      require(
          entry.length() <= MAX_ENTRY_LENGTH,
          "an entry of more than %,d characters",
          MAX_ENTRY_LENGTH);
    }
  }

  private void endEntry() {
    int end = entry.length();
    while (end > 0 && isWrapping(entry.charAt(end - 1))) {
      end--;
    }
    if (end > 0) {
      require(++count <= maxEntries, "more than %,d entries", maxEntries);
      String normal = WordLists.normal(entry.substring(0, end));
      if (!normal.isEmpty()) {
        entries.add(normal);
      }
    }
    entry.setLength(0);
  }

  private static boolean isWrapping(char c) {
    return c == '"' || isSpace(c);
  }

  private static boolean isSpace(char c) {
    return c == '\t' || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  private void require(boolean holds, String fault, long limit) {
    if (!holds) {
      String advice = limit == 0 ? "give one on each line" : "check that it is a list of words";
      throw FileErrors.refusal(
          "The list " + name + " has " + String.format(Locale.ROOT, fault, limit) + "; " + advice);
    }
  }
}
