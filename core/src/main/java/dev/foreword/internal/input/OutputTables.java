package dev.foreword.internal.input;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the tables that Foreword's commands write, in any format, by their first lines. */
final class OutputTables {
  /** Whole headers. These columns are so usual that a table with more is someone else's. */
  private static final List<String> HEADERS =
      List.of("words count", "word count", "words percent", "percent words");

  /** The first columns of the other tables. */
  private static final List<String> HEADER_STARTS =
      List.of(
          "matrix documents terms entries",
          "name bytes lines words characters",
          "part name bytes lines words",
          "model name lines positions",
          "name lines positions top1",
          "file words top-1 %",
          "smoothing order bytes",
          "file bytes lines words characters",
          "file from to lines percent",
          "file lines sampleLines",
          "step removed changed percent",
          "file n words count percent",
          "rank word count fitted",
          "words different fitted",
          "n total different once",
          "sparse documents terms entries",
          "file word count perMillion",
          "words count pmi",
          "script words percent different",
          "unit words outside percent");

  private static final Pattern SEPARATOR = Pattern.compile("[ \t,]+");
  private static final Pattern NUMBER_CELL = Pattern.compile("(?:^|[ \t,])-?[\\d.]++(?:$|[ \t,])");
  private static final Pattern LAST_NUMBER_CELL = Pattern.compile("[ \t,]\\d[\\d.]*+$");

  /** What comes before the first row, and that row up to its closing brace. */
  private static final Pattern JSON_ROW =
      Pattern.compile(
          "(?:\\[|\\{(?:\"source\":\\{|\"model\":\"[^\"]*+\",)?\"files\":\\[|\\{\"chosen\":)"
              + "\\{(.*?[\\del])}");

  private static final Pattern JSON_KEY = Pattern.compile("(?:^|,)\"(\\w+)\":");

  private OutputTables() {}

  /** Takes the start of a file, which may end anywhere. */
  static boolean matches(String head) {
    Matcher row = JSON_ROW.matcher(head);
    if (row.lookingAt()) {
      return isHeader(JSON_KEY.matcher(row.group(1)).results().map(key -> key.group(1)).toList());
    }
    int headerEnd = head.indexOf('\n');
    if (headerEnd < 0) {
      return false;
    }
    String header = head.substring(0, headerEnd).strip();
    // A blank line ends a table for people, which notes may follow.
    List<String> rows =
        head.substring(headerEnd + 1, head.lastIndexOf('\n') + 1)
            .lines()
            .takeWhile(line -> !line.isEmpty())
            .toList();
    if (rows.isEmpty()) {
      return headerEnd == head.length() - 1 && (header.equals("[]") || isHeader(header));
    }
    // Prose under a heading such as "word count" may hold numbers too, but seldom at each line's
    // end.
    Pattern number =
        HEADERS.contains(SEPARATOR.matcher(header).replaceAll(" "))
            ? LAST_NUMBER_CELL
            : NUMBER_CELL;
    return isHeader(header) && rows.stream().allMatch(line -> number.matcher(line).find());
  }

  private static boolean isHeader(String line) {
    return isHeader(List.of(SEPARATOR.split(line, 20)));
  }

  private static boolean isHeader(List<String> columns) {
    String header = String.join(" ", columns);
    return HEADERS.contains(header) || HEADER_STARTS.stream().anyMatch(header::startsWith);
  }
}
