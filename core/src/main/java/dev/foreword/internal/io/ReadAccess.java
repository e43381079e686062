package dev.foreword.internal.io;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Who may read all of a job's inputs, and so may read its output: everyone, one group, or only the
 * user.
 *
 * @param restrictions the inputs, and the folders above them, that are closed to someone
 */
public record ReadAccess(Set<Restriction> restrictions) {
  public static final ReadAccess EVERYONE = new ReadAccess(Set.of());

  /** Also stands for input whose origin cannot be seen, such as a pipe. */
  public static final ReadAccess OWNER = new ReadAccess(Set.of(new Restriction(null, null, null)));

  /**
   * A file or folder that is open only to its owner, and to a group unless that is null.
   *
   * @param folder the folder's full name, or null for a file
   */
  public record Restriction(
      @Nullable String folder, @Nullable String owner, @Nullable String group) {}

  public ReadAccess {
    restrictions = Set.copyOf(restrictions);
  }

  /** From the permissions of the files that these paths lead to, and of the folders above them. */
  public static ReadAccess of(Collection<Path> files) {
    Set<Restriction> found = new HashSet<>();
    Set<Path> seen = new HashSet<>();
    try {
      for (Path file : files) {
        if (!hasPermissions(file)) {
          continue;
        }
        if (!Files.isRegularFile(file)) {
          return OWNER;
        }
        for (Path at = file.toRealPath(); at != null && seen.add(at); at = at.getParent()) {
          addRestriction(at, found);
        }
      }
    } catch (IOException e) {
      return OWNER;
    }
    return new ReadAccess(found);
  }

  private static void addRestriction(Path path, Set<Restriction> found) throws IOException {
    PosixFileAttributes attributes = Files.readAttributes(path, PosixFileAttributes.class);
    Set<PosixFilePermission> mode = attributes.permissions();
    boolean folder = attributes.isDirectory();
    boolean group = mode.contains(folder ? GROUP_EXECUTE : GROUP_READ);
    if (!group || !mode.contains(folder ? OTHERS_EXECUTE : OTHERS_READ)) {
      found.add(
          new Restriction(
              folder ? path.toString() : null,
              attributes.owner().getName(),
              group ? attributes.group().getName() : null));
    }
  }

  static boolean hasPermissions(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** Those who may read both. */
  public ReadAccess and(ReadAccess other) {
    Set<Restriction> both = new HashSet<>(restrictions);
    both.addAll(other.restrictions);
    return new ReadAccess(both);
  }

  /** What is left to enforce on an output in this folder, which the folders above it guard too. */
  public ReadAccess inside(Path folder) throws IOException {
    Set<String> above = new HashSet<>();
    for (Path at = folder.toRealPath(); at != null; at = at.getParent()) {
      above.add(at.toString());
    }
    return below(above);
  }

  /** The same, given the full names of all the folders above the output. */
  public ReadAccess below(Set<String> folders) {
    return new ReadAccess(
        restrictions.stream()
            .filter(each -> each.folder == null || !folders.contains(each.folder))
            .collect(Collectors.toSet()));
  }

  public boolean allowsEveryone() {
    return restrictions.isEmpty();
  }

  /** The one group that every restriction lets in, or null. */
  public @Nullable String group() {
    String group = allowsEveryone() ? null : restrictions.iterator().next().group;
    return restrictions.stream().allMatch(each -> Objects.equals(each.group, group)) ? group : null;
  }

  boolean allowsUser(String user) {
    return restrictions.stream().allMatch(each -> user.equals(each.owner));
  }
}
