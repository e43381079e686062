package dev.foreword.cli;

import java.util.List;
import java.util.Locale;

/** Amounts as people read them. */
public final class Units {
  private Units() {}

  public static String number(long amount) {
    return String.format(Locale.ROOT, "%,d", amount);
  }

  public static String count(long amount, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", amount, noun, amount == 1 ? "" : "s");
  }

  public static String size(long bytes) {
    String size = count(bytes, "byte");
    double amount = bytes;
    for (String unit : List.of("kB", "MB", "GB", "TB")) {
      if (amount >= 999.95) {
        amount /= 1000;
        size = String.format(Locale.ROOT, "%.1f %s", amount, unit);
      }
    }
    return size;
  }

  public static String seconds(long nanos) {
    return String.format(Locale.ROOT, "%.1f s", nanos / 1e9);
  }
}
