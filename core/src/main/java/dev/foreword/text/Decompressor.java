package dev.foreword.text;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;

/**
 * Takes off one layer of compression: gzip with the JDK, and the rest with optional libraries,
 * which are loaded only when such a file turns up.
 */
final class Decompressor extends FilterInputStream {
  private static final String COMMONS_COMPRESS = "org.apache.commons:commons-compress";
  private static final int BUFFER_BYTES = 1 << 16;

  private final Format format;

  private Decompressor(Format format, InputStream unpacked) {
    super(unpacked);
    this.format = format;
  }

  static InputStream open(Format format, InputStream packed) throws IOException {
    try {
      return new Decompressor(
          format, format == Format.GZIP ? new Gzip(packed) : Commons.open(format, packed));
    } catch (LinkageError e) {
      throw missingLibrary(format, e);
    } catch (IOException e) {
      throw damaged(format, e);
    }
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      return in.read(buffer, offset, length);
    } catch (IOException | RuntimeException e) {
      throw damaged(format, e);
    }
  }

  /** Decompressors answer this with a guess, and a guess must not make a reader wait. */
  @Override
  public int available() {
    return 0;
  }

  static IOException missingLibrary(Format format, LinkageError cause) {
    String libraries =
        switch (format) {
          case XZ -> COMMONS_COMPRESS + " and org.tukaani:xz";
          case ZSTD -> COMMONS_COMPRESS + " and com.github.luben:zstd-jni";
          default -> COMMONS_COMPRESS;
        };
    return new IOException(
        format.description()
            + " needs "
            + libraries
            + ", which could not be loaded; add what is missing, or unpack the file first",
        cause);
  }

  static IOException damaged(Format format, Exception cause) {
    if (cause instanceof EOFException cutShort) {
      return cutShort;
    }
    return new IOException(
        "it is "
            + format.description()
            + " that is damaged or beyond a limit ("
            + cause.getMessage()
            + "); get a fresh copy, or unpack it first",
        cause);
  }

  /** The JDK's reader, made to read every member of a file and never to stop early in silence. */
  private static final class Gzip extends GZIPInputStream {
    private static final int TRAILER_BYTES = 8;

    Gzip(InputStream packed) throws IOException {
      super(
          new FilterInputStream(packed) {
            // Java 17 looks for another member only if bytes are waiting, which a pipe may deny.
            @Override
            public int available() {
              return 1;
            }
          },
          BUFFER_BYTES);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      if (count < 0) {
        // The JDK takes a damaged member header for the end. Only padding may follow the real one.
        requireZeros(len - inf.getRemaining() + TRAILER_BYTES, len);
        for (int more = in.read(buf); more >= 0; more = in.read(buf)) {
          requireZeros(0, more);
        }
      }
      return count;
    }

    private void requireZeros(int from, int to) throws IOException {
      for (int i = from; i < to; i++) {
        if (buf[i] != 0) {
          throw new IOException("other bytes follow the compressed data");
        }
      }
    }
  }

  /** Apart from the outer class, so that gzip works without commons-compress. */
  private static final class Commons {
    /** Four times what {@code xz -9} needs. A damaged header can ask for gigabytes. */
    private static final int MEMORY_LIMIT_KIB = 260 * 1024;

    static InputStream open(Format format, InputStream packed) throws IOException {
      String codec =
          switch (format) {
            case BZIP2 -> CompressorStreamFactory.BZIP2;
            case XZ -> CompressorStreamFactory.XZ;
            default -> CompressorStreamFactory.ZSTANDARD;
          };
      if ((format == Format.XZ && !XZUtils.isXZCompressionAvailable())
          || (format == Format.ZSTD && !ZstdUtils.isZstdCompressionAvailable())) {
        throw new NoClassDefFoundError(codec);
      }
      try {
        return new CompressorStreamFactory(true, MEMORY_LIMIT_KIB)
            .createCompressorInputStream(codec, new BufferedInputStream(packed, BUFFER_BYTES));
      } catch (CompressorException e) {
        throw e.getCause() instanceof IOException fault ? fault : e;
      }
    }
  }
}
