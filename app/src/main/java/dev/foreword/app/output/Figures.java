package dev.foreword.app.output;

import dev.foreword.app.output.table.Table;
import dev.foreword.evaluate.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Measured figures as the cells of a table. */
public final class Figures {
  /** Enough for programs to tell one word in a million. */
  public static final int DECIMALS = 4;

  private Figures() {}

  /** Adds the value under the name, and its interval under nameLow and nameHigh. */
  public static void put(Map<String, Object> row, String name, Estimate estimate) {
    row.put(name, Table.rounded(estimate.value(), DECIMALS));
    row.put(name + "Low", Table.rounded(estimate.low(), DECIMALS));
    row.put(name + "High", Table.rounded(estimate.high(), DECIMALS));
  }

  /** The rows have the same keys, in the same order, and there is at least one. */
  public static Table table(List<Map<String, Object>> rows) {
    return new Table(
        new ArrayList<>(rows.get(0).keySet()),
        rows.stream().map(row -> new ArrayList<>(row.values())).toList());
  }

  /** As in {@code 27.1 to 27.9}, or nothing if there is no interval. */
  public static String interval(Estimate estimate) {
    return Double.isNaN(estimate.low())
        ? ""
        : String.format(Locale.ROOT, "%.2f to %.2f", estimate.low(), estimate.high());
  }
}
