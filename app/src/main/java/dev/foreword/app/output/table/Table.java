package dev.foreword.app.output.table;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * Named columns, and rows that need not all be in memory at once. A cell is a {@link Number}, which
 * prints with the digits that it has, or else text. To fix a number's decimals, see {@link
 * #rounded}.
 */
public record Table(List<String> columns, Iterable<? extends List<?>> rows) {
  /** Rounds to a fixed number of decimals. An infinite value stays as it is. */
  public static Number rounded(double value, int decimals) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN)
        : Double.valueOf(value);
  }
}
