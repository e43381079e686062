package dev.foreword.internal.io;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who may use a new file or folder: those whom the replaced file or else the umask allows, less
 * those who cannot read the inputs. A null leaves the choice to the operating system.
 */
record OutputPermissions(
    @Nullable Set<PosixFilePermission> permissions,
    @Nullable GroupPrincipal group,
    @Nullable UserPrincipal owner) {
  private static final OutputPermissions DEFAULT = new OutputPermissions(null, null, null);
  private static final String OWNER_BITS = "rwx------";
  private static final String OWNER_AND_GROUP_BITS = "rwxrwx---";
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rw-------");

  /** The path is absolute, and no link. */
  static OutputPermissions forFile(Path file, @Nullable FileKind kind, ReadAccess inputs)
      throws IOException {
    if (!ReadAccess.hasPermissions(file)) {
      return DEFAULT;
    }
    Path folder = Objects.requireNonNull(file.getParent());
    PosixFileAttributes old =
        Files.exists(file) ? Files.readAttributes(file, PosixFileAttributes.class) : null;
    if (kind == FileKind.PROFILE) {
      return new OutputPermissions(
          OWNER_ONLY, old == null ? null : old.group(), old == null ? null : old.owner());
    }
    ReadAccess readers = inputs.inside(folder);
    return old == null ? forNew(folder, readers) : forReplacing(old, folder, readers);
  }

  static OutputPermissions forFolderIn(Path parent, ReadAccess inputs) throws IOException {
    OutputPermissions file =
        ReadAccess.hasPermissions(parent) ? forNew(parent, inputs.inside(parent)) : DEFAULT;
    if (file.permissions == null) {
      return file;
    }
    Set<PosixFilePermission> mode = with(file.permissions, OWNER_EXECUTE);
    return new OutputPermissions(
        mode.contains(GROUP_READ) ? with(mode, GROUP_EXECUTE) : mode, file.group, null);
  }

  private static OutputPermissions forNew(Path folder, ReadAccess readers) throws IOException {
    if (readers.allowsEveryone()) {
      return DEFAULT;
    }
    GroupPrincipal group = groupOf(readers, folder);
    if (group == null) {
      return new OutputPermissions(OWNER_ONLY, null, null);
    }
    // Java can learn the umask only from a new file. This one stays empty.
    try (TemporaryFile probe = TemporaryFile.in(folder, DEFAULT)) {
      Set<PosixFilePermission> usual = Files.getPosixFilePermissions(probe.path());
      return new OutputPermissions(masked(usual, OWNER_AND_GROUP_BITS), group, null);
    }
  }

  private static OutputPermissions forReplacing(
      PosixFileAttributes old, Path folder, ReadAccess readers) {
    Set<PosixFilePermission> mode = old.permissions();
    UserPrincipal owner = readers.allowsUser(old.owner().getName()) ? old.owner() : null;
    if (readers.allowsEveryone()) {
      return new OutputPermissions(mode, old.group(), owner);
    }
    GroupPrincipal group = groupOf(readers, folder);
    if (group != null && group.equals(old.group())) {
      return new OutputPermissions(masked(mode, OWNER_AND_GROUP_BITS), group, owner);
    }
    return group != null && mode.contains(OTHERS_READ)
        ? new OutputPermissions(masked(mode, "rwxr-----"), group, owner)
        : new OutputPermissions(masked(mode, OWNER_BITS), old.group(), owner);
  }

  private static @Nullable GroupPrincipal groupOf(ReadAccess readers, Path folder) {
    String name = readers.group();
    try {
      return name == null
          ? null
          : folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByGroupName(name);
    } catch (IOException unknown) {
      return null;
    }
  }

  /** Only the owner may open the file until it has its group. */
  FileAttribute<?>[] atCreation() {
    return permissions == null
        ? new FileAttribute<?>[0]
        : new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(with(masked(permissions, OWNER_BITS), OWNER_WRITE))
        };
  }

  /** Sets what creation cannot. The owner may still write: see {@link TemporaryFile#keepAs}. */
  void applyTo(Path file) {
    if (permissions == null || group == null) {
      return;
    }
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    Set<PosixFilePermission> mode = with(permissions, OWNER_WRITE);
    try {
      view.setGroup(group);
    } catch (IOException notAMember) {
      boolean everyone = mode.contains(GROUP_READ) && mode.contains(OTHERS_READ);
      mode = masked(mode, everyone ? "rwxr-xrwx" : OWNER_BITS);
    }
    try {
      view.setPermissions(mode);
      if (owner != null) {
        view.setOwner(owner);
      }
    } catch (IOException ignored) {
      // Only root may give a file away, and some file systems have no permissions to set.
    }
  }

  /** Gives a finished file the write protection of the one that it replaced. */
  void protect(Path file) {
    if (permissions != null && !permissions.contains(OWNER_WRITE)) {
      file.toFile().setWritable(false);
    }
  }

  private static Set<PosixFilePermission> masked(Set<PosixFilePermission> mode, String mask) {
    Set<PosixFilePermission> left = new HashSet<>(mode);
    left.retainAll(PosixFilePermissions.fromString(mask));
    return left;
  }

  private static Set<PosixFilePermission> with(
      Set<PosixFilePermission> mode, PosixFilePermission bit) {
    Set<PosixFilePermission> more = new HashSet<>(mode);
    more.add(bit);
    return more;
  }
}
