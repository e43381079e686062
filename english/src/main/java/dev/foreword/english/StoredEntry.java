package dev.foreword.english;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.zip.ZipEntry.CENCOM;
import static java.util.zip.ZipEntry.CENEXT;
import static java.util.zip.ZipEntry.CENHDR;
import static java.util.zip.ZipEntry.CENHOW;
import static java.util.zip.ZipEntry.CENLEN;
import static java.util.zip.ZipEntry.CENNAM;
import static java.util.zip.ZipEntry.CENOFF;
import static java.util.zip.ZipEntry.CENSIG;
import static java.util.zip.ZipEntry.ENDHDR;
import static java.util.zip.ZipEntry.ENDOFF;
import static java.util.zip.ZipEntry.ENDSIG;
import static java.util.zip.ZipEntry.ENDSIZ;
import static java.util.zip.ZipEntry.LOCEXT;
import static java.util.zip.ZipEntry.LOCHDR;
import static java.util.zip.ZipEntry.LOCNAM;
import static java.util.zip.ZipEntry.STORED;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where the bytes of an uncompressed entry lie in a jar, which {@code ZipFile} does not tell. */
record StoredEntry(long offset, long length) {
  /**
   * Returns null if the entry is absent or compressed, or if the jar is not of the plain kind: it
   * has a comment, a script in front, or 64-bit records.
   */
  static @Nullable StoredEntry find(Path jar, String name) throws IOException {
    ByteBuffer zip;
    try (FileChannel file = FileChannel.open(jar)) {
      if (file.size() < ENDHDR || file.size() > Integer.MAX_VALUE) {
        return null;
      }
      zip = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()).order(ByteOrder.LITTLE_ENDIAN);
    }
    int end = zip.limit() - ENDHDR;
    int at = zip.getInt(end + ENDOFF);
    if (zip.getInt(end) != ENDSIG || at < 0 || at + zip.getInt(end + ENDSIZ) != end) {
      return null;
    }
    ByteBuffer wanted = ByteBuffer.wrap(name.getBytes(UTF_8));
    while (at < end && zip.getInt(at) == CENSIG) {
      int nameLength = zip.getChar(at + CENNAM);
      if (zip.slice(at + CENHDR, nameLength).equals(wanted)) {
        return locate(zip, at);
      }
      at += CENHDR + nameLength + zip.getChar(at + CENEXT) + zip.getChar(at + CENCOM);
    }
    return null;
  }

  private static @Nullable StoredEntry locate(ByteBuffer zip, int directoryRecord) {
    int header = zip.getInt(directoryRecord + CENOFF);
    int length = zip.getInt(directoryRecord + CENLEN);
    if (zip.getChar(directoryRecord + CENHOW) != STORED || header < 0 || length < 0) {
      return null;
    }
    int data = header + LOCHDR + zip.getChar(header + LOCNAM) + zip.getChar(header + LOCEXT);
    return new StoredEntry(data, length);
  }
}
