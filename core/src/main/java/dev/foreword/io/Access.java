package dev.foreword.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who may use a new file: for a profile its owner alone, and otherwise whoever could use the file
 * that it replaces. A null leaves the choice to the operating system.
 */
record Access(@Nullable Set<PosixFilePermission> permissions, @Nullable PosixFileAttributes old) {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      Set.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_WRITE);

  static Access forReplacing(Path file, @Nullable FileKind kind) throws IOException {
    if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return new Access(null, null);
    }
    try {
      PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
      return new Access(kind == FileKind.PROFILE ? OWNER_ONLY : old.permissions(), old);
    } catch (NoSuchFileException e) {
      return new Access(kind == FileKind.PROFILE ? OWNER_ONLY : null, null);
    }
  }

  /** Keeps the file from being more open than it should be, even for a moment. */
  FileAttribute<?>[] atCreation() {
    return permissions == null
        ? new FileAttribute<?>[0]
        : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions)};
  }

  /** Restores what creation cannot: the bits that the umask took, the group and the owner. */
  void applyTo(Path file) {
    if (old == null || permissions == null) {
      return;
    }
    try {
      PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      view.setPermissions(permissions);
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (IOException ignored) {
      // Only root may give a file away, and some file systems have no permissions to set.
    }
  }
}
