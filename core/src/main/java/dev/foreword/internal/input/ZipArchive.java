package dev.foreword.internal.input;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/**
 * The files in a zip. The directory is read once and each file is then opened by its offset, so no
 * handle stays open, and an archive of many files takes linear time.
 */
final class ZipArchive {
  private static final List<String> DOCUMENT_INDEXES =
      List.of("[Content_Types].xml", "META-INF/manifest.xml", "META-INF/container.xml");

  private static final Set<ZipMethod> RARE_METHODS =
      Set.of(
          ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2, ZipMethod.UNSHRINKING, ZipMethod.IMPLODING);

  /** A file in an archive; {@code path} has the names of its folders, then its own. */
  record Member(List<String> path, long size, TextFile.Bytes bytes) {}

  private ZipArchive() {}

  /** Lists the files in the order that they would have in a folder. */
  static List<Member> list(Path archive) throws IOException {
    List<Member> members = new ArrayList<>();
    try (SeekableByteChannel channel = Files.newByteChannel(archive);
        ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        List<String> path = pathOf(entry);
        if (!entry.isDirectory() && !entry.isUnixSymlink() && !path.isEmpty()) {
          members.add(new Member(path, entry.getSize(), () -> open(archive, entry)));
        }
      }
    } catch (IOException | RuntimeException e) {
      throw new IOException(
          "it is a zip archive that is damaged or cut short; copy or download it again", e);
    }
    members.sort(
        (a, b) -> Arrays.compare(a.path.toArray(String[]::new), b.path.toArray(String[]::new)));
    return members;
  }

  /** Whether the archive is the wrapping of a Microsoft Office, OpenDocument or EPUB file. */
  static boolean isDocument(List<Member> members) {
    return members.stream()
        .map(member -> String.join("/", member.path))
        .anyMatch(DOCUMENT_INDEXES::contains);
  }

  /** Drops the parts of a name that could lead out of a folder that it is resolved against. */
  private static List<String> pathOf(ZipArchiveEntry entry) {
    String name = entry.getName();
    // macOS writes UTF-8 without saying so. A name that is not UTF-8 has the format's old default.
    if (entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
        && new String(entry.getRawName(), StandardCharsets.UTF_8).contains("\uFFFD")) {
      name = new String(entry.getRawName(), Charset.forName("IBM437"));
    }
    return Arrays.stream(name.split("[/\\\\]"))
        .filter(part -> !part.isEmpty() && !part.equals(".") && !part.equals(".."))
        .toList();
  }

  private static InputStream open(Path archive, ZipArchiveEntry entry) throws IOException {
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("it is protected by a password; unpack the archive first");
    }
    SeekableByteChannel channel = Files.newByteChannel(archive);
    try {
      return new CheckedEntryStream(unpack(channel, entry), entry);
    } catch (IOException e) {
      channel.close();
      throw Decompressor.damaged(InputFormat.ZIP, e);
    } catch (RuntimeException | LinkageError e) {
      channel.close();
      throw Decompressor.damaged(InputFormat.ZIP, new IOException(e.getMessage(), e));
    }
  }

  private static InputStream unpack(SeekableByteChannel channel, ZipArchiveEntry entry)
      throws IOException {
    InputStream data = Channels.newInputStream(channel.position(entry.getDataOffset()));
    if (entry.getMethod() == ZipEntry.STORED) {
      return data;
    }
    if (entry.getMethod() == ZipEntry.DEFLATED) {
      return new InflaterInputStream(data, new Inflater(true), 1 << 16) {
        @Override
        public void close() throws IOException {
          inf.end();
          super.close();
        }
      };
    }
    ZipMethod method = ZipMethod.getMethodByCode(entry.getMethod());
    if (method == ZipMethod.LZMA) {
      return decompress(InputFormat.LZMA, withLzmaHeader(data, entry.getSize()));
    }
    if (method == ZipMethod.XZ) {
      return decompress(InputFormat.XZ, data);
    }
    if (method == ZipMethod.ZSTD || method == ZipMethod.ZSTD_DEPRECATED) {
      return decompress(InputFormat.ZSTD, data);
    }
    if (method == null || !RARE_METHODS.contains(method)) {
      throw new Decompressor.Unsupported(
          "its zip archive uses the compression method "
              + (method == null ? String.valueOf(entry.getMethod()) : method.name())
              + ", which is not read; unpack the archive first");
    }
    // Rarer methods, such as the Deflate64 that Windows uses for large files.
    channel.position(entry.getLocalHeaderOffset());
    var rare = new ZipArchiveInputStream(new BufferedInputStream(data));
    rare.getNextEntry();
    return rare;
  }

  private static InputStream decompress(InputFormat format, InputStream data) throws IOException {
    LookaheadStream packed = new LookaheadStream(data, read -> {});
    packed.head(false);
    return Decompressor.open(format, packed);
  }

  /**
   * A zip has four bytes before LZMA's five of settings, and no size after them (APPNOTE 5.8.8).
   */
  private static InputStream withLzmaHeader(InputStream data, long size) throws IOException {
    data.skipNBytes(4);
    ByteBuffer header = ByteBuffer.allocate(13).order(ByteOrder.LITTLE_ENDIAN);
    header.put(data.readNBytes(5)).putLong(size);
    return new SequenceInputStream(new ByteArrayInputStream(header.array()), data);
  }

  /** Ends at the entry's stated size and checks its CRC, which commons-compress does not. */
  static final class CheckedEntryStream extends CheckedInputStream {
    private final long crc;
    private long left;

    CheckedEntryStream(InputStream in, ZipArchiveEntry entry) {
      super(in, new CRC32());
      crc = entry.getCrc();
      left = entry.getSize();
    }

    long unpackingBytes() {
      return in instanceof Decompressor unpacked ? unpacked.memoryBytes() : 0;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      try {
        int count = left == 0 ? -1 : super.read(buffer, offset, (int) Math.min(length, left));
        if (count < 0 && left > 0) {
          throw new EOFException();
        }
        left -= Math.max(count, 0);
        if (left == 0 && getChecksum().getValue() != crc) {
          throw new IOException("wrong checksum");
        }
        return count;
      } catch (IOException | RuntimeException e) {
        throw Decompressor.damaged(InputFormat.ZIP, e);
      }
    }
  }
}
