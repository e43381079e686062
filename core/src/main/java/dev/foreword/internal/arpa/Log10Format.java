package dev.foreword.internal.arpa;

import java.util.regex.Pattern;

/** ARPA's numbers: logarithms to base 10, in decimal. The JDK's conversions are too slow here. */
final class Log10Format {
  /** The most bytes that {@link #write} takes. */
  static final int MAX_BYTES = 12;

  /** What stands for the logarithm of 0. */
  static final int ZERO = -99;

  /** About what a float holds. */
  private static final int DECIMALS = 7;

  private static final int SCALE = 10_000_000;

  private static final double LN_10 = Math.log(10);
  private static final double[] TENS = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
    1e18
  };
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  /** The last form is that of Microsoft's C library. */
  private static final Pattern MINUS_INFINITY = Pattern.compile("(?i)-(inf|infinity|1\\.#INF0*)");

  private int end;

  static double power(double logarithm) {
    return Math.exp(logarithm * LN_10);
  }

  /** The value of the field that starts here, or NaN if it is no number. */
  double parse(char[] text, int start) {
    boolean negative = text[start] == '-';
    int first = negative ? start + 1 : start;
    int at = first;
    long digits = 0;
    while (text[at] >= '0' && text[at] <= '9') {
      digits = digits * 10 + (text[at++] - '0');
    }
    boolean hasWholePart = at > first;
    int fraction = text[at] == '.' ? ++at : at;
    while (text[at] >= '0' && text[at] <= '9') {
      digits = digits * 10 + (text[at++] - '0');
    }
    end = at;
    if (!hasWholePart || at - first >= TENS.length || !NgramParser.endsField(text[at])) {
      return parseUnusual(text, start);
    }
    return (double) (negative ? -digits : digits) / TENS[at - fraction];
  }

  /** Where the last parsed field ends. */
  int end() {
    return end;
  }

  private double parseUnusual(char[] text, int start) {
    while (!NgramParser.endsField(text[end])) {
      end++;
    }
    String field = new String(text, start, end - start);
    if (DECIMAL.matcher(field).matches()) {
      return Double.parseDouble(field);
    }
    return MINUS_INFINITY.matcher(field).matches() ? Double.NEGATIVE_INFINITY : Double.NaN;
  }

  /** Writes the value's logarithm without trailing zeros, and returns its end. */
  static int write(double value, byte[] out, int start) {
    int scaled = (int) Math.round(Math.max(ZERO, Math.log10(value)) * SCALE);
    int at = start;
    if (scaled < 0) {
      out[at++] = '-';
      scaled = -scaled;
    }
    int whole = scaled / SCALE;
    if (whole >= 10) {
      out[at++] = (byte) ('0' + whole / 10);
    }
    out[at++] = (byte) ('0' + whole % 10);
    int fraction = scaled % SCALE;
    if (fraction == 0) {
      return at;
    }
    out[at] = '.';
    for (int decimal = DECIMALS; decimal > 0; decimal--, fraction /= 10) {
      out[at + decimal] = (byte) ('0' + fraction % 10);
    }
    at += 1 + DECIMALS;
    while (out[at - 1] == '0') {
      at--;
    }
    return at;
  }
}
