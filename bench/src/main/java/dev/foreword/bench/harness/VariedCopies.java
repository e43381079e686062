package dev.foreword.bench.harness;

import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.SpellingTable;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a long text with new n-grams from a shorter one. In each copy, every word but the commonest
 * becomes another of about the same frequency, and half of those seen once become new words.
 */
public final class VariedCopies {
  private static final int UNCHANGED_WORDS = 50;

  /**
   * Words trade places among so many neighbours in rank, which must be no fewer than the copies.
   */
  private static final int BAND = 16;

  private final List<Path> files;
  private final SpellingTable words = new SpellingTable();
  private final long[] uses;
  private final int[] byRank;

  private VariedCopies(List<Path> files) throws IOException {
    this.files = files;
    copy(Writer.nullWriter(), id -> "");
    uses = new long[words.size()];
    words.forEach((id, word, count, leading) -> uses[id] = count);
    byRank =
        IntStream.range(Term.RESERVED.size(), uses.length)
            .boxed()
            .sorted(Comparator.comparingLong(id -> -uses[id]))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  /** Writes the copies to the folder, unless an earlier run has. */
  public static void write(Path source, int copies, Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      return;
    }
    Path unfinished =
        Files.createDirectories(folder.resolveSibling(folder.getFileName() + ".part"));
    try (Stream<Path> files = Files.list(source)) {
      VariedCopies text = new VariedCopies(files.sorted().toList());
      for (int copy = 0; copy < copies; copy++) {
        String[] becomes = text.substitutes(copy);
        try (Writer out = Files.newBufferedWriter(unfinished.resolve(copy + ".txt"))) {
          text.copy(out, id -> becomes[id]);
        }
      }
    }
    Files.move(unfinished, folder);
  }

  private String[] substitutes(int copy) {
    String[] becomes = new String[uses.length];
    for (int rank = 0; rank < byRank.length; rank++) {
      int inBand = Math.floorMod(rank - UNCHANGED_WORDS, BAND);
      int other = rank < UNCHANGED_WORDS ? rank : rank - inBand + (inBand + copy) % BAND;
      String word = words.spelling(byRank[Math.min(other, byRank.length - 1)]);
      boolean isNew = copy > 0 && uses[byRank[rank]] == 1 && rank % 2 == 0;
      becomes[byRank[rank]] = isNew ? word + "q" + (char) ('a' + copy) : word;
    }
    return becomes;
  }

  /** Writes the text, with each run of letters replaced. */
  private void copy(Writer out, IntFunction<String> substitute) throws IOException {
    StringBuilder varied = new StringBuilder();
    for (Path file : files) {
      try (BufferedReader in = Files.newBufferedReader(file)) {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
          varied.setLength(0);
          vary(line.toCharArray(), substitute, varied);
          out.append(varied.append('\n'));
        }
      }
    }
  }

  private void vary(char[] line, IntFunction<String> substitute, StringBuilder varied) {
    for (int start = 0, end = 0; start < line.length; start = end) {
      while (end < line.length && Character.isLetter(line[end])) {
        end++;
      }
      if (end > start) {
        varied.append(substitute.apply(words.add(line, start, end, false)));
      } else {
        varied.append(line[end++]);
      }
    }
  }
}
