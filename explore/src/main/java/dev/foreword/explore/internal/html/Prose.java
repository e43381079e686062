package dev.foreword.explore.internal.html;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Formats numbers and lists for the sentences of a report. */
public final class Prose {
  private static final int MAX_QUOTE_LENGTH = 60;

  private Prose() {}

  public static String number(long amount) {
    return String.format(Locale.ROOT, "%,d", amount);
  }

  public static String decimal(double amount, int decimals) {
    return String.format(Locale.ROOT, "%,." + decimals + "f", amount);
  }

  public static String count(long amount, String noun) {
    return number(amount) + " " + noun + (amount == 1 ? "" : "s");
  }

  /** A percentage that is rounded to 0% or 100% only if it is exactly that. */
  public static String share(long part, long whole) {
    double percent = 100.0 * (double) part / (double) Math.max(1, whole);
    if (part == 0 || part == whole) {
      return decimal(percent, 0) + "%";
    }
    return percent < 0.05
        ? "under 0.1%"
        : percent > 99.95 ? "over 99.9%" : decimal(percent, 1) + "%";
  }

  public static String size(long bytes) {
    if (bytes < 1 << 10) {
      return count(bytes, "byte");
    }
    return bytes < 1 << 20
        ? decimal((double) bytes / (1 << 10), 1) + " KiB"
        : decimal((double) bytes / (1 << 20), 1) + " MiB";
  }

  public static String quoted(String words) {
    boolean fits = words.codePointCount(0, words.length()) <= MAX_QUOTE_LENGTH;
    return "“"
        + (fits ? words : words.substring(0, words.offsetByCodePoints(0, MAX_QUOTE_LENGTH)) + "…")
        + "”";
  }

  /** The first few of the words, each in quotes. There must be at least one. */
  public static String quoteFirst(int limit, Stream<String> words) {
    return list(words.limit(limit).map(Prose::quoted).toList());
  }

  /** As in "a, b and c". There must be at least one item. */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
