package dev.foreword.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.input.decode.UnmarkedUnicode;
import java.nio.charset.Charset;
import java.util.regex.Pattern;

/** What input is, by its first bytes. Names play no part, since a pipe has none. */
enum InputFormat {
  TEXT("text"),
  GZIP("gzip data"),
  BZIP2("bzip2 data"),
  XZ("xz data"),
  ZSTD("Zstandard data"),
  LZ4("LZ4 data"),
  LZMA("LZMA data"),
  /** Zstandard and LZ4 both allow such frames, for other programs' notes, before their own. */
  SKIPPABLE_FRAME("Zstandard or LZ4 data"),
  OLD_LZ4("LZ4 data in the legacy format"),
  LZW("data from Unix compress (.Z)"),
  LZIP("lzip data"),
  LZOP("lzop data"),
  SNAPPY("Snappy data"),
  ZIP("a zip archive"),
  OTHER_ARCHIVE("a tar, 7z or RAR archive"),
  KENLM("KenLM's binary language model"),
  SRILM("SRILM's binary language model"),
  SPHINX("Sphinx's binary language model"),
  IRSTLM("IRSTLM's binary language model"),
  ARPA("an ARPA language model"),
  MATRIX("a Matrix Market file"),
  PDF("a PDF document"),
  WORD("a Word file or a similar document"),
  RTF("an RTF (Word) document"),
  IMAGE("an image"),
  BINARY("a binary file");

  /** Before {@code \data\} only comments count, because someone's notes may quote an ARPA file. */
  private static final Pattern ARPA_START =
      Pattern.compile(
          "# Foreword: order \\d+, smoothing "
              + "|(?:\\s++|#.*+|This is an ARPA-format .*+)*+\\\\data\\\\\\s++ngram\\s++1\\s*+=");

  private final String description;

  InputFormat(String description) {
    this.description = description;
  }

  String description() {
    return description;
  }

  boolean isCompressed() {
    return this == GZIP
        || this == BZIP2
        || this == XZ
        || this == ZSTD
        || this == LZ4
        || this == LZMA;
  }

  /** Detects a format by its signature. Anything else is text. */
  static InputFormat of(byte[] head) {
    String start = new String(head, ISO_8859_1);
    if (start.startsWith("\u001F\u008B")) {
      return GZIP;
    }
    if (start.startsWith("BZh")
        && (start.startsWith("1AY&SY", 4) || start.startsWith("\u0017rE8P\u0090", 4))) {
      return BZIP2;
    }
    if (start.startsWith("\u00FD7zXZ\0")) {
      return XZ;
    }
    if (start.startsWith("(\u00B5/\u00FD")) {
      return ZSTD;
    }
    if (start.startsWith("\4\"M\u0018")) {
      return LZ4;
    }
    if (start.startsWith("*M\u0018", 1) && (head[0] & 0xF0) == 0x50) {
      return SKIPPABLE_FRAME;
    }
    // LZMA has no signature: these are its usual settings, and the end of a size or of "unknown".
    if (start.startsWith("]\0\0")
        && (start.startsWith("\0\0\0", 11) || start.startsWith("\u00FF\u00FF\0", 11))) {
      return LZMA;
    }
    if (start.startsWith("\2!L\u0018")) {
      return OLD_LZ4;
    }
    if (start.startsWith("\u001F\u009D")) {
      return LZW;
    }
    if (start.startsWith("LZIP\1")) {
      return LZIP;
    }
    if (start.startsWith("\u0089LZO\0")) {
      return LZOP;
    }
    if (startsWithAny(start, "\u00FF\6\0\0sNaPpY", "\u0082SNAPPY\0")) {
      return SNAPPY;
    }
    if (startsWithAny(start, "PK\3\4", "PK\5\6", "PK\7\b")) {
      return ZIP;
    }
    if (startsWithAny(start, "7z\u00BC\u00AF", "Rar!\u001A\7")
        || start.startsWith("ustar\0", 257)
        || start.startsWith("ustar  \0", 257)) {
      return OTHER_ARCHIVE;
    }
    if (start.startsWith("mmap lm http://kheafield.com/code")) {
      return KENLM;
    }
    if (start.startsWith("SRILM_BINARY_NGRAM_")) {
      return SRILM;
    }
    // A .lm.bin, or a .dmp, whose title follows its length in either byte order.
    if ((start.startsWith("Trie Language Model") && start.indexOf(0) >= 0)
        || start.startsWith("Darpa Trigram LM\0", 4)) {
      return SPHINX;
    }
    if (startsWithAny(start, "blmt", "Qblmt") && start.matches("(?s)Q?blmtI?( +\\d+)+\n.*")) {
      return IRSTLM;
    }
    if (startsWithAny(start, "%PDF-1.", "%PDF-2.")) {
      return PDF;
    }
    if (start.startsWith("\u00D0\u00CF\u0011\u00E0")) {
      return WORD;
    }
    if (start.startsWith("{\\rtf")) {
      return RTF;
    }
    if (startsWithAny(start, "\u0089PNG", "\u00FF\u00D8\u00FF", "II*\0", "MM\0*")
        || (startsWithAny(start, "GIF87a", "GIF89a") && start.indexOf(0) >= 0)
        || (start.startsWith("RIFF") && start.startsWith("WEBP", 8))) {
      return IMAGE;
    }
    return startsWithAny(start, "\u007FELF", "SQLite format 3\0") ? BINARY : TEXT;
  }

  /** The same for the formats that are written as text, by their decoded start. */
  static InputFormat ofText(String start) {
    if (start.startsWith("%%MatrixMarket matrix ")) {
      return MATRIX;
    }
    return ARPA_START.matcher(start).lookingAt() ? ARPA : TEXT;
  }

  /**
   * Whether the bytes have all three signs of a binary file: a NUL, many control bytes that text
   * has no use for, and invalid UTF-8. Real text may have any one or two of them.
   */
  static boolean looksBinary(byte[] head, Charset charset) {
    if (UnmarkedUnicode.isWide(charset)) {
      return false;
    }
    int controls = 0;
    int filled = 0;
    for (byte b : head) {
      boolean shiftOrEscape = b == 0x0E || b == 0x0F || b == 0x1B;
      controls += b > 0 && b < ' ' && (b < '\b' || b > '\r') && !shiftOrEscape ? 1 : 0;
      filled += b == 0 ? 0 : 1;
    }
    // The head may end inside a character.
    String text = new String(head, UTF_8);
    boolean invalid = text.lastIndexOf('\uFFFD', text.length() - 2) >= 0;
    return filled < head.length && controls >= 8 && controls * 100 > filled && invalid;
  }

  private static boolean startsWithAny(String start, String... signatures) {
    for (String signature : signatures) {
      if (start.startsWith(signature)) {
        return true;
      }
    }
    return false;
  }
}
