package dev.foreword.internal.input.decode;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The marks that name an encoding, longest first because UTF-32LE's starts with UTF-16LE's. */
public enum ByteOrderMark {
  UTF_32LE("fffe0000"),
  UTF_32BE("0000feff"),
  UTF_8("efbbbf"),
  UTF_16LE("fffe"),
  UTF_16BE("feff");

  @SuppressWarnings("ImmutableEnumChecker") // Never written to, and never handed out.
  private final byte[] bytes;

  ByteOrderMark(String hex) {
    bytes = HexFormat.of().parseHex(hex);
  }

  /** The mark that the first {@code length} bytes start with, if any. */
  public static @Nullable ByteOrderMark of(byte[] head, int length) {
    for (ByteOrderMark mark : values()) {
      if (length >= mark.length() && mark.agrees(head, mark.length())) {
        return mark;
      }
    }
    return null;
  }

  /** Whether more bytes could still complete a mark. */
  static boolean isUndecided(byte[] head, int length) {
    for (ByteOrderMark mark : values()) {
      if (length < mark.length() && mark.agrees(head, length)) {
        return true;
      }
    }
    return false;
  }

  int length() {
    return bytes.length;
  }

  public Charset charset() {
    return Charset.forName(name().replace('_', '-'));
  }

  private boolean agrees(byte[] head, int length) {
    return Arrays.equals(bytes, 0, length, head, 0, length);
  }
}
