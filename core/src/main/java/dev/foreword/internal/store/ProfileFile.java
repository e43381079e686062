package dev.foreword.internal.store;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.SpecialFiles;
import dev.foreword.internal.profile.LearnedText;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.UpdateLog;
import dev.foreword.internal.store.ProfileReader.RecordRange;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Iterator;

/**
 * Contents in a file: a record of the rules, and then one for each update.
 *
 * <p>Learning appends a record and then commits it in the header, so a writer that dies leaves only
 * bytes that do not count. Any other change replaces the file in one step.
 */
public final class ProfileFile implements ProfileStore {
  public static final int VERSION = ProfileHeader.VERSION;

  private final Path path;
  private final ProfileReader reader;
  private ProfileContents contents = ProfileContents.empty();

  /** The header that the contents were read under. */
  private ProfileHeader header = ProfileHeader.NO_RECORDS;

  public ProfileFile(Path path) {
    if (Files.isDirectory(path) || SpecialFiles.isStream(path)) {
      String what = Files.isDirectory(path) ? "a folder" : "a pipe or a device";
      throw FileErrors.refusal(path + " is " + what + "; a profile must be a file.");
    }
    this.path = path;
    this.reader = new ProfileReader(path);
  }

  @Override
  public WriteLock lock() {
    try {
      return LockFile.acquire(path);
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
  }

  @Override
  public long bytes() {
    return exists() ? header.length() : 0;
  }

  @Override
  public ProfileContents current() {
    RecordRange unread = reader.after(header);
    if (unread == null) {
      reset();
      return contents;
    }
    try {
      Iterator<ByteBuffer> records = unread.records().iterator();
      if (unread.start().sameAs(ProfileHeader.NO_RECORDS)) {
        contents = ProfileContents.ofRulesRecord(records.next());
      }
      header = unread.end();
      while (records.hasNext()) {
        contents.addTextRecord(records.next());
      }
      return contents;
    } catch (BufferUnderflowException e) {
      reset();
      throw reader.damaged("its parts do not fit together");
    }
  }

  @Override
  public void append(LearnedText added, UpdateLog updates) {
    if (!exists()) {
      ProfileContents first = ProfileContents.empty();
      first.add(added, updates);
      replace(first);
      return;
    }
    verify();
    byte[] record = contents.textRecord(added, updates);
    ProfileHeader after = header.after(ByteBuffer.wrap(record));
    try (FileChannel file = FileChannel.open(path, WRITE)) {
      keepPrivate();
      file.truncate(header.length());
      write(file, header.length(), withLength(record));
      write(file, 0, after.bytes());
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
    contents.addTextRecord(ByteBuffer.wrap(record));
    header = after;
  }

  @Override
  public void replace(ProfileContents next) {
    verify();
    byte[] rules = next.rulesRecord();
    byte[] text = ProfileContents.empty().textRecord(next.text(), next.updates());
    ProfileHeader after =
        ProfileHeader.NO_RECORDS.after(ByteBuffer.wrap(rules)).after(ByteBuffer.wrap(text));
    try (OutputFile out = OutputFile.create(path, FileKind.PROFILE)) {
      out.stream().write(after.bytes());
      out.stream().write(withLength(rules));
      out.stream().write(withLength(text));
      out.commit();
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
    contents = next;
    header = after;
  }

  private boolean exists() {
    return !header.sameAs(ProfileHeader.NO_RECORDS);
  }

  private void reset() {
    if (exists()) {
      header = ProfileHeader.NO_RECORDS;
      contents = ProfileContents.empty();
    }
  }

  /** Checks the whole file before a write, which must not extend or hide damage. */
  private void verify() {
    reader.after(ProfileHeader.NO_RECORDS);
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

  private static byte[] withLength(byte[] record) {
    return ByteBuffer.allocate(Integer.BYTES + record.length)
        .putInt(record.length)
        .put(record)
        .array();
  }

  private static void write(FileChannel file, long position, byte[] bytes) throws IOException {
    FileBytes.write(file, ByteBuffer.wrap(bytes), position);
    file.force(false);
  }
}
