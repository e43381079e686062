package dev.foreword.internal.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorOutputStream;

/**
 * Compresses output piece by piece, on any number of threads. Each of these formats reads pieces
 * that are put end to end as one file.
 */
public enum Compression {
  NONE(""),
  GZIP(".gz"),
  BZIP2(".bz2"),
  XZ(".xz"),
  ZSTD(".zst");

  /** Higher levels take several times as long for a few percent. */
  private static final int LEVEL = 3;

  private final String suffix;

  Compression(String suffix) {
    this.suffix = suffix;
  }

  /** What a file's name asks for. Fails at once if that cannot be written. */
  public static Compression bySuffix(Path file) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.matches("(?s).*\\.(zip|7z|rar|tar|tgz|tar\\.\\w+)")) {
      throw new IOException("archives are not written; end the name in .gz, .bz2, .xz or .zst");
    }
    Compression found = NONE;
    for (Compression each : values()) {
      found = name.endsWith(each.suffix) ? each : found;
    }
    try {
      found.open(OutputStream.nullOutputStream()).close();
    } catch (LinkageError e) {
      throw new IOException(
          found.suffix
              + " needs org.apache.commons:commons-compress and its codec, which could not be"
              + " loaded; add them, or end the name in .gz",
          e);
    }
    return found;
  }

  /** One piece. An empty one stays empty. */
  public byte[] pack(byte[] plain) {
    if (this == NONE || plain.length == 0) {
      return plain;
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream(plain.length / 2);
    try (OutputStream out = open(packed)) {
      out.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  private OutputStream open(OutputStream out) throws IOException {
    return switch (this) {
      case NONE -> out;
      case GZIP -> new Gzip(out);
      default -> Commons.open(this, out);
    };
  }

  private static final class Gzip extends GZIPOutputStream {
    Gzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(LEVEL);
    }
  }

  /** Apart from the enum, so that gzip works without commons-compress. */
  private static final class Commons {
    @SuppressWarnings("deprecation") // the builder takes a level only as a class of the xz library
    static OutputStream open(Compression kind, OutputStream out) throws IOException {
      return switch (kind) {
        case BZIP2 -> new BZip2CompressorOutputStream(out);
        case XZ -> new XZCompressorOutputStream(out, 1);
        default -> new ZstdCompressorOutputStream(out);
      };
    }
  }
}
