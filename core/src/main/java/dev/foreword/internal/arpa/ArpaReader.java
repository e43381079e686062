package dev.foreword.internal.arpa;

import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.token.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Follows the structure of an ARPA file: the counts, the sections in order, each as long as it was
 * declared, and the end. It hands out the sections' lines unparsed, to any number of threads.
 */
final class ArpaReader {
  static final String DATA = "\\data\\";
  static final String END = "\\end\\";

  private static final Pattern COUNT = Pattern.compile("ngram\\s+(\\d{1,9})\\s*=\\s*(\\d{1,99})");
  private static final long MAX_NGRAMS = 100_000_000_000L;
  private static final String FETCH_AGAIN = "; get a whole copy of the file";

  private record Declared(long count, long line) {}

  private final LineReader lines;
  private final ArpaComments comments = new ArpaComments();
  private final List<Declared> declared = new ArrayList<>();

  /** The section being read. Past the last, the file has ended. */
  private int section;

  private long entries;
  private boolean stopped;

  /** Reads as far as the first unigram. */
  ArpaReader(TextFile file, LineReader lines) {
    this.lines = lines;
    readPreamble(file.name());
    String line = lines.next();
    for (; line != null && !line.startsWith("\\"); line = lines.next()) {
      if (!line.isEmpty()) {
        declare(line, file.size());
      }
    }
    if (line != null && (declared.isEmpty() || declared.get(0).count() == 0)) {
      throw lastLine("no unigrams are declared before it, by a line such as 'ngram 1=5000'");
    }
    startSection(line);
  }

  static String heading(int n) {
    return "\\" + n + "-grams:";
  }

  int order() {
    return declared.size();
  }

  /** Whether there are any n-grams longer than one word. */
  boolean declaresContexts() {
    return declared.stream().skip(1).anyMatch(each -> each.count() > 0);
  }

  ArpaComments comments() {
    return comments;
  }

  /** Fills the block with more n-grams, or returns false if none up to this length are left. */
  synchronized boolean next(LineBlock block, int longest) {
    try {
      return !stopped && fill(block, longest);
    } catch (RuntimeException e) {
      stopped = true;
      throw e;
    }
  }

  private boolean fill(LineBlock block, int longest) {
    while (section <= Math.min(longest, order())) {
      LineBlock buffer = lines.peek();
      int start = buffer.start;
      block.line = buffer.line;
      skipEntries(buffer);
      if (buffer.start > start) {
        block.n = section;
        block.start = 0;
        block.end = buffer.start - start;
        System.arraycopy(buffer.text, start, block.text, 0, block.end);
        return true;
      }
      // The lines before a fault were handed out first, since one of them may hold an earlier one.
      startSection(lines.next());
    }
    return false;
  }

  /** Hands out no more. */
  synchronized void stop() {
    stopped = true;
  }

  /** Stops at a heading, at one entry too many, and at a last line that was cut off. */
  private void skipEntries(LineBlock buffer) {
    long room = declared.get(section - 1).count() - entries;
    int wholeEnd = lines.endsMidLine() ? buffer.end - 1 : buffer.end;
    int at = buffer.start;
    int skipped = 0;
    int found = 0;
    for (; at < buffer.end; skipped++) {
      int first = buffer.skipSpaces(at);
      int end = lines.lineEnd(first);
      if (end > first && (buffer.text[first] == '\\' || found == room || end == wholeEnd)) {
        break;
      }
      found += end > first ? 1 : 0;
      at = buffer.nextLine(end);
    }
    buffer.start = at;
    buffer.line += skipped;
    entries += found;
  }

  private void readPreamble(String name) {
    for (String line = lines.next(); !DATA.equalsIgnoreCase(line); line = lines.next()) {
      if (line == null) {
        throw FileErrors.refusal(
            name
                + " is not an ARPA file: it has no \\data\\ line; to learn from text, use "
                + Remedy.TRAINER);
      }
      if (line.equals("iARPA") || line.matches("qi?ARPA( +\\d+)*")) {
        throw lastLine(
            "this is one of IRSTLM's own formats; make plain ARPA with 'compile-lm --text=yes'"
                + " from a model that is not quantised");
      }
      comments.read(line);
    }
  }

  private void declare(String line, long fileSize) {
    Matcher matcher = COUNT.matcher(line);
    int n = declared.size() + 1;
    if (!matcher.matches() || Integer.parseInt(matcher.group(1)) != n) {
      throw lastLine("expected 'ngram " + n + "=COUNT', not " + ArpaSyntaxException.quote(line));
    }
    if (n > Layout.MAX_ORDER) {
      throw lastLine(
          "the model has "
              + n
              + "-grams, and Foreword's highest order is "
              + Layout.MAX_ORDER
              + "; estimate it with a lower order");
    }
    BigInteger count = new BigInteger(matcher.group(2));
    long limit = n == 1 ? Term.MAX_COUNT - Term.RESERVED.size() : MAX_NGRAMS;
    String declares = "it declares " + count + " " + n + "-grams, ";
    if (count.compareTo(BigInteger.valueOf(limit)) > 0) {
      throw lastLine(declares + "and the limit is " + limit + "; check the count");
    }
    if (fileSize >= 0 && count.longValue() > fileSize / (2L * n + 2)) {
      throw lastLine(declares + "more than a file of " + fileSize + " bytes holds" + FETCH_AGAIN);
    }
    declared.add(new Declared(count.longValue(), lines.number() - 1));
  }

  /** Takes the line that stopped the entries of a section, or the counts. */
  private void startSection(@Nullable String line) {
    boolean isHeading = line != null && line.startsWith("\\");
    LineBlock rest = lines.peek();
    if (line == null || (!isHeading && rest.start == rest.end && lines.endsMidLine())) {
      throw lastLine("the file ends here, without \\end\\, so it is cut short" + FETCH_AGAIN);
    }
    if (section > 0 && (!isHeading || entries < declared.get(section - 1).count())) {
      Declared count = declared.get(section - 1);
      throw lastLine(
          "line "
              + count.line()
              + " declares "
              + count.count()
              + " "
              + section
              + "-grams, but "
              + (isHeading ? "they end here after " + entries : "here is one more")
              + "; correct the count, or get a fresh copy of the file");
    }
    entries = 0;
    section++;
    // An empty section may be left out.
    while (section <= order()
        && declared.get(section - 1).count() == 0
        && !line.equalsIgnoreCase(heading(section))) {
      section++;
    }
    String expected = section > order() ? END : heading(section);
    if (!line.equalsIgnoreCase(expected)) {
      throw lastLine(
          "by the counts after \\data\\, '"
              + expected
              + "' belongs here, not "
              + ArpaSyntaxException.quote(line));
    }
    if (section > order()) {
      readToEnd();
    }
  }

  /** A compressed file's checksum is verified only at its end. */
  private void readToEnd() {
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (line.startsWith("\\")) {
        throw lastLine(
            ArpaSyntaxException.quote(line) + " comes after \\end\\; keep one model in a file");
      }
    }
  }

  private ArpaSyntaxException lastLine(String fault) {
    return new ArpaSyntaxException(lines.number() - 1, fault);
  }
}
