package dev.foreword.predict.profile;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.foreword.ForewordException;
import dev.foreword.io.FileErrors;
import dev.foreword.io.FileKind;
import dev.foreword.io.OutputFile;
import dev.foreword.io.SpecialFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Contents in a file: a record of the rules, and then one for each lesson.
 *
 * <p>Learning appends a record and then commits it in the header, so its cost does not grow with
 * the file, and a writer that dies leaves only bytes that do not count. Any other change replaces
 * the file in one step. Committed bytes never change, so readers need no lock.
 */
public final class ProfileFile implements Store {
  public static final int VERSION = ProfileHeader.VERSION;

  /** Above the largest profile, which has the most tokens and no word twice. */
  private static final int MAX_BYTES = 1 << 30;

  /** A header that another process is just writing may be read half old and half new. */
  private static final int HEADER_READS = 3;

  private static final long NANOS_BETWEEN_READS = 1_000_000;

  private final Path path;
  private Contents contents = Contents.empty();

  /** That of the file which the contents came from, or null if there was none. */
  private @Nullable ProfileHeader header;

  public ProfileFile(Path path) {
    if (Files.isDirectory(path) || SpecialFiles.isStream(path)) {
      String what = Files.isDirectory(path) ? "a folder" : "a pipe or a device";
      throw FileErrors.refusal(path + " is " + what + "; a profile must be a file.");
    }
    this.path = path;
  }

  @Override
  public Turn takeTurn() {
    try {
      return WriterLock.take(path);
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
  }

  @Override
  public long bytes() {
    return header == null ? 0 : header.length();
  }

  @Override
  public Contents current() {
    try {
      if (!catchUp(header)) {
        // The file was replaced, so nothing that was read before counts.
        catchUp(null);
      }
      return contents;
    } catch (NoSuchFileException e) {
      return absent();
    } catch (IOException e) {
      throw FileErrors.reading(path, e);
    }
  }

  private Contents absent() {
    if (header != null) {
      header = null;
      contents = Contents.empty();
    }
    return contents;
  }

  /** Reads the records after those of a known header, unless the file does not go on from it. */
  private boolean catchUp(@Nullable ProfileHeader known) throws IOException {
    for (int reads = 1; ; reads++) {
      try (InputStream in = Files.newInputStream(path)) {
        byte[] head = in.readNBytes(ProfileHeader.BYTES);
        if (head.length == 0) {
          absent();
          return true;
        }
        ProfileHeader found = checked(head);
        if (found != null) {
          return (known != null && found.sameAs(known)) || read(in, known, found);
        }
      }
      if (reads == HEADER_READS) {
        throw damaged("its header fails its checksum");
      }
      LockSupport.parkNanos(NANOS_BETWEEN_READS);
    }
  }

  private @Nullable ProfileHeader checked(byte[] head) {
    FileKind kind = FileKind.of(head);
    if (kind != FileKind.PROFILE) {
      String is = kind == null ? "" : " " + kind.description() + ",";
      throw FileErrors.refusal(path + " is" + is + " not a Foreword profile; check the path.");
    }
    if (head.length < ProfileHeader.BYTES) {
      throw damaged("it is cut short");
    }
    ProfileHeader found = ProfileHeader.of(head);
    if (found != null && ProfileHeader.versionOf(head) != VERSION) {
      throw FileErrors.refusal(
          path
              + " is a profile of format version "
              + ProfileHeader.versionOf(head)
              + ", and this Foreword reads version "
              + VERSION
              + "; use a newer Foreword.");
    }
    if (found != null && (found.length() <= ProfileHeader.BYTES || found.length() > MAX_BYTES)) {
      throw damaged("its parts do not fit together");
    }
    return found;
  }

  private boolean read(InputStream in, @Nullable ProfileHeader known, ProfileHeader found)
      throws IOException {
    ProfileHeader start = known == null ? ProfileHeader.NO_RECORDS : known;
    if (found.length() <= start.length()) {
      return false;
    }
    in.skipNBytes(start.length() - ProfileHeader.BYTES);
    byte[] bytes = in.readNBytes((int) (found.length() - start.length()));
    List<ByteBuffer> records = recordsBetween(start, found, ByteBuffer.wrap(bytes));
    if (records.isEmpty() && known == null) {
      boolean whole = start.length() + bytes.length == found.length();
      throw damaged(whole ? "its checksum fails" : "it is cut short");
    }
    if (records.isEmpty()) {
      return false;
    }
    try {
      Contents read =
          known == null ? new Contents(Rules.read(records.remove(0)), new Writing()) : contents;
      for (ByteBuffer record : records) {
        read.writing().read(record);
      }
      contents = read;
      header = found;
      return true;
    } catch (BufferUnderflowException e) {
      absent();
      throw damaged("its parts do not fit together");
    }
  }

  /** The records that lead from one header to the other, or none if these bytes do not. */
  private static List<ByteBuffer> recordsBetween(
      ProfileHeader start, ProfileHeader end, ByteBuffer bytes) {
    List<ByteBuffer> records = new ArrayList<>();
    ProfileHeader reached = start;
    while (bytes.remaining() >= Integer.BYTES) {
      int size = bytes.getInt();
      if (size < 0 || size > bytes.remaining()) {
        return List.of();
      }
      ByteBuffer record = bytes.slice(bytes.position(), size);
      bytes.position(bytes.position() + size);
      reached = reached.after(record);
      records.add(record);
    }
    return reached.sameAs(end) ? records : List.of();
  }

  @Override
  public void append(Writing lesson) {
    ProfileHeader before = header;
    if (before == null) {
      replace(new Contents(contents.rules(), lesson));
      return;
    }
    byte[] record = lesson.recordAfter(contents.writing());
    ProfileHeader after = before.after(ByteBuffer.wrap(record));
    try (FileChannel file = FileChannel.open(path, WRITE)) {
      if (file.size() < before.length()) {
        throw damaged("it is cut short");
      }
      keepPrivate();
      file.truncate(before.length());
      write(file, before.length(), framed(record));
      write(file, 0, after.bytes());
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
    contents.writing().read(ByteBuffer.wrap(record));
    header = after;
  }

  @Override
  public void replace(Contents next) {
    // Damage that came after the file was read must not vanish unnoticed.
    new ProfileFile(path).current();
    byte[] rules = next.rules().record();
    byte[] writing = next.writing().recordAfter(new Writing());
    ProfileHeader after =
        ProfileHeader.NO_RECORDS.after(ByteBuffer.wrap(rules)).after(ByteBuffer.wrap(writing));
    try (OutputFile out = OutputFile.create(path, FileKind.PROFILE)) {
      out.stream().write(after.bytes());
      out.stream().write(framed(rules));
      out.stream().write(framed(writing));
      out.commit();
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
    contents = next;
    header = after;
  }

  /** A copy or a restored backup may be open to others. */
  private void keepPrivate() {
    PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    try {
      if (view != null) {
        view.setPermissions(PosixFilePermissions.fromString("rw-------"));
      }
    } catch (IOException ignored) {
      // Some file systems have no permissions to set.
    }
  }

  private static byte[] framed(byte[] record) {
    return ByteBuffer.allocate(Integer.BYTES + record.length)
        .putInt(record.length)
        .put(record)
        .array();
  }

  private static void write(FileChannel file, long position, byte[] bytes) throws IOException {
    for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
      file.write(rest, position + rest.position());
    }
    file.force(false);
  }

  private ForewordException damaged(String how) {
    return FileErrors.refusal(
        path + " is damaged: " + how + "; restore it from a copy, or delete it to start afresh.");
  }
}
