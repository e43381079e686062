package dev.foreword.internal.input;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.foreword.internal.io.UnpackingMemoryException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/**
 * Removes one layer of compression: gzip with the JDK, and the rest with optional libraries, which
 * are loaded only when such a file turns up.
 */
final class Decompressor extends FilterInputStream {
  private static final String COMMONS_COMPRESS = "org.apache.commons:commons-compress";
  private static final int BUFFER_BYTES = 1 << 16;

  /** Four times what {@code xz -9} needs. A damaged header can ask for gigabytes. */
  private static final int MEMORY_LIMIT_KIB = 260 * 1024;

  private final InputFormat format;
  private final long memoryBytes;

  private Decompressor(InputFormat format, InputStream unpacked, long memoryBytes) {
    super(unpacked);
    this.format = format;
    this.memoryBytes = memoryBytes;
  }

  static Decompressor open(InputFormat format, LookaheadStream packed) throws IOException {
    long memory = 0;
    try {
      if (format == InputFormat.GZIP) {
        return new Decompressor(format, new Gzip(packed), 0);
      }
      InputStream buffered = new BufferedInputStream(packed, BUFFER_BYTES);
      if (format == InputFormat.ZSTD) {
        memory = Zstandard.windowBytes(packed.head(false));
        return new Decompressor(format, Zstandard.open(buffered), memory);
      }
      if (format == InputFormat.XZ || format == InputFormat.LZMA) {
        memory = Lzma.memoryBytes(format, packed.head(false));
        return new Decompressor(format, Lzma.open(format, buffered, MEMORY_LIMIT_KIB), memory);
      }
      return new Decompressor(format, Commons.open(format, buffered), 0);
    } catch (LinkageError e) {
      throw missingLibrary(format, e);
    } catch (IOException e) {
      throw damaged(format, e);
    } catch (OutOfMemoryError e) {
      throw outOfMemory(memory, e);
    }
  }

  /**
   * The size of the dictionary or window that the data starts with, unless that is always small.
   */
  long memoryBytes() {
    return memoryBytes;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      return in.read(buffer, offset, length);
    } catch (IOException | RuntimeException e) {
      throw damaged(format, e);
    } catch (OutOfMemoryError e) {
      throw outOfMemory(memoryBytes, e);
    }
  }

  private static IOException outOfMemory(long memory, OutOfMemoryError e) {
    if (memory == 0) {
      throw e;
    }
    return new UnpackingMemoryException(memory, e);
  }

  /** Decompressors answer this with a guess, and a guess must not make a reader wait. */
  @Override
  public int available() {
    return 0;
  }

  static IOException missingLibrary(InputFormat format, LinkageError cause) {
    String libraries =
        switch (format) {
          case XZ, LZMA -> "org.tukaani:xz";
          case ZSTD -> "com.github.luben:zstd-jni";
          default -> COMMONS_COMPRESS;
        };
    return new IOException(
        format.description()
            + " needs "
            + libraries
            + ", which could not be loaded; add what is missing, or unpack the file first",
        cause);
  }

  static IOException damaged(InputFormat format, Exception cause) {
    if (cause instanceof EOFException
        || cause instanceof UnpackingMemoryException
        || cause instanceof Unsupported) {
      return (IOException) cause;
    }
    if (format == InputFormat.ZSTD
        && String.valueOf(cause.getMessage()).contains("Dictionary mismatch")) {
      return new Unsupported(
          "it is Zstandard data that needs a dictionary; unpack it with zstd -D");
    }
    return new IOException(
        "it is "
            + format.description()
            + " that is damaged or beyond a limit ("
            + cause.getMessage()
            + "); get a fresh copy, or unpack it first",
        cause);
  }

  /** Data that is valid, and that cannot be read here. */
  static final class Unsupported extends IOException {
    private static final long serialVersionUID = 1;

    Unsupported(String message) {
      super(message);
    }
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

  /** Each library has a class of its own, so that the others work without it. */
  private static final class Commons {
    static InputStream open(InputFormat format, InputStream packed) throws IOException {
      return format == InputFormat.BZIP2
          ? new BZip2CompressorInputStream(packed, true)
          : new FramedLZ4CompressorInputStream(packed, true);
    }
  }

  private static final class Lzma {
    static InputStream open(InputFormat format, InputStream packed, int limitKib)
        throws IOException {
      if (format == InputFormat.XZ) {
        return new XZInputStream(packed, limitKib);
      }
      LZMAInputStream lzma = new LZMAInputStream(packed, limitKib);
      // In a zip, data of a known size may have an end marker too.
      lzma.enableRelaxedEndCondition();
      return lzma;
    }

    /** The library tells what it needs only when it is allowed less. */
    static long memoryBytes(InputFormat format, byte[] head) throws IOException {
      try (InputStream trial = open(format, new ByteArrayInputStream(head), 1)) {
        trial.read();
        return 0;
      } catch (MemoryLimitException e) {
        if (e.getMemoryNeeded() > MEMORY_LIMIT_KIB) {
          throw new Unsupported(
              "unpacking it takes %s MiB of memory, and the limit is %s MiB; unpack it first"
                  .formatted(e.getMemoryNeeded() / 1024, MEMORY_LIMIT_KIB / 1024));
        }
        return 1024L * e.getMemoryNeeded();
      } catch (IOException foundAgainWhenRead) {
        return 0;
      }
    }
  }

  private static final class Zstandard {
    /** The most that {@code zstd --long} takes. Only the part that text fills is ever touched. */
    private static final int MAX_WINDOW_LOG = 31;

    static InputStream open(InputStream packed) throws IOException {
      return new ZstdInputStreamNoFinalizer(packed).setLongMax(MAX_WINDOW_LOG);
    }

    /** From the frame header of RFC 8878, section 3.1.1.1. */
    static long windowBytes(byte[] head) {
      if (head.length < 6) {
        return 0;
      }
      long content = Zstd.getFrameContentSize(head);
      boolean singleSegment = (head[4] & 0x20) != 0;
      long base = 1L << (10 + ((head[5] & 0xFF) >> 3));
      long window = singleSegment ? content : base + base / 8 * (head[5] & 7);
      return Math.max(0, content < 0 ? window : Math.min(window, content));
    }
  }
}
