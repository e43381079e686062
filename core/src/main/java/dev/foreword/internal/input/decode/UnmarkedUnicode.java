package dev.foreword.internal.input.decode;

import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.io.FileErrors;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Notices UTF-16 and UTF-32 without a byte order mark. Such text is often valid UTF-8 too, and
 * would be misread in silence. It is only ever refused: the user names the encoding.
 */
public final class UnmarkedUnicode {
  private static final int SAMPLE_BYTES = 4096;

  private UnmarkedUnicode() {}

  public static boolean isWide(Charset charset) {
    return charset.name().contains("UTF-16") || charset.name().contains("UTF-32");
  }

  /** Refuses input, with no byte order mark, whose first bytes show that the charset is wrong. */
  public static void requireMatchingCharset(String name, byte[] head, int length, Charset charset) {
    String likely = likelyEncoding(head, Math.min(length, SAMPLE_BYTES));
    // Java reads a bare "UTF-16" or "UTF-32" as big-endian.
    if (likely != null && !likely.equals(charset.name()) && !likely.equals(charset.name() + "BE")) {
      throw FileErrors.refusal(
          name
              + " is not "
              + charset.name()
              + " text: its NUL bytes suggest "
              + likely
              + " without a byte order mark; if so, "
              + Remedy.SET_ENCODING
              + " "
              + likely);
    }
  }

  private static @Nullable String likelyEncoding(byte[] head, int length) {
    int[] nuls = new int[4];
    int[] lows = new int[4];
    for (int i = 0; i < length; i++) {
      nuls[i & 3] += head[i] == 0 ? 1 : 0;
      // The upper bytes of the Latin, Greek, Cyrillic, Hebrew and Arabic letters.
      lows[i & 3] += head[i] >= 0 && head[i] <= 6 ? 1 : 0;
    }
    int quads = length / 4;
    if (quads >= 2 && nuls[3] == quads && nuls[2] > quads / 2 && nuls[0] < quads / 2) {
      return "UTF-32LE";
    }
    if (quads >= 2 && nuls[0] >= quads && nuls[1] > quads / 2 && nuls[3] < quads / 2) {
      return "UTF-32BE";
    }
    int pairs = length / 2;
    for (int upper = 0; upper < 2; upper++) {
      int here = nuls[upper] + nuls[upper + 2];
      int opposite = nuls[1 - upper] + nuls[3 - upper];
      int low = lows[upper] + lows[upper + 2];
      boolean mostlyLow = here > 0 && low >= 2 && low * 4 >= pairs * 3;
      // In other scripts only the spaces and punctuation have a NUL.
      boolean regularNuls = here >= 8 && here * 12 >= pairs;
      if (opposite * 10 <= here && (mostlyLow || regularNuls)) {
        return upper == 0 ? "UTF-16BE" : "UTF-16LE";
      }
    }
    return null;
  }
}
