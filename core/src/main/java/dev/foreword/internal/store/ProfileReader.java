package dev.foreword.internal.store;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.FileKind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Reads a profile's committed records, and checks them. They never change, so it needs no lock. */
final class ProfileReader {
  /** Above the largest profile, which has the most tokens and no word twice. */
  private static final int MAX_BYTES = 1 << 30;

  /** A header that another process is just writing may be read half old and half new. */
  private static final int HEADER_READS = 5;

  private static final long NANOS_BETWEEN_READS = 1_000_000;

  /** The records that lead from one header to another. */
  record RecordRange(ProfileHeader start, ProfileHeader end, List<ByteBuffer> records) {}

  private final Path path;

  ProfileReader(Path path) {
    this.path = path;
  }

  /**
   * The records after a header that was read earlier or, if the file was replaced since, all of
   * them. A file that is missing or empty gives null.
   */
  @Nullable RecordRange after(ProfileHeader known) {
    for (int reads = 0; reads < HEADER_READS; reads++) {
      try (InputStream in = Files.newInputStream(path)) {
        byte[] head = in.readNBytes(ProfileHeader.BYTES);
        if (head.length == 0) {
          return null;
        }
        ProfileHeader found = header(head);
        if (found != null) {
          RecordRange range = between(known, found, in);
          return range != null ? range : after(ProfileHeader.NO_RECORDS);
        }
      } catch (NoSuchFileException e) {
        return null;
      } catch (IOException e) {
        throw FileErrors.reading(path, e);
      }
      LockSupport.parkNanos(NANOS_BETWEEN_READS);
    }
    throw damaged("its header fails its checksum");
  }

  ForewordException damaged(String how) {
    return FileErrors.refusal(
        path + " is damaged: " + how + "; restore it from a copy, or delete it to start afresh.");
  }

  private @Nullable ProfileHeader header(byte[] head) {
    FileKind kind = FileKind.of(head);
    if (kind != FileKind.PROFILE) {
      String is = kind == null ? "" : " " + kind.description() + ",";
      throw FileErrors.refusal(path + " is" + is + " not a Foreword profile; check the path.");
    }
    if (head.length < ProfileHeader.BYTES) {
      throw damaged("it is cut short");
    }
    ProfileHeader found = ProfileHeader.of(head);
    int version = ProfileHeader.versionOf(head);
    if (found != null && version != ProfileHeader.VERSION) {
      throw FileErrors.refusal(
          path + " is a profile of format version " + version + "; use a newer Foreword.");
    }
    if (found != null && (found.length() <= ProfileHeader.BYTES || found.length() > MAX_BYTES)) {
      throw damaged("its parts do not fit together");
    }
    return found;
  }

  /** Null if the file is not the one that the start was read from. */
  private @Nullable RecordRange between(ProfileHeader start, ProfileHeader end, InputStream in)
      throws IOException {
    int size = (int) Math.max(0, end.length() - start.length());
    long skipped = start.length() - ProfileHeader.BYTES;
    boolean reachable = size > 0 && in.skip(skipped) == skipped;
    ByteBuffer bytes = ByteBuffer.wrap(reachable ? in.readNBytes(size) : new byte[0]);
    List<ByteBuffer> records = new ArrayList<>();
    ProfileHeader reached = start;
    while (bytes.remaining() >= Integer.BYTES) {
      int length = bytes.getInt();
      if (length < 0 || length > bytes.remaining()) {
        break;
      }
      ByteBuffer record = bytes.slice(bytes.position(), length);
      bytes.position(bytes.position() + length);
      reached = reached.after(record);
      records.add(record);
    }
    if (reached.sameAs(end)) {
      return new RecordRange(start, end, records);
    }
    if (start.sameAs(ProfileHeader.NO_RECORDS)) {
      throw damaged(bytes.limit() < size ? "it is cut short" : "its checksum fails");
    }
    return null;
  }
}
