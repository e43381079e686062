package dev.foreword.spark;

import dev.foreword.internal.io.ReadAccess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;

/** Keeps an output no more readable than its inputs, on Hadoop's file systems. */
final class Permissions {
  /** For more files than this in one folder, one listing is quicker than a request for each. */
  private static final int FEW_FILES = 16;

  private Permissions() {}

  /** Who may read all these files. An object store reports that everyone may. */
  static ReadAccess of(List<Path> inputs, Configuration conf) {
    List<java.nio.file.Path> local = new ArrayList<>();
    Set<ReadAccess.Restriction> found = new HashSet<>();
    Set<Path> seen = new HashSet<>();
    Map<Path, Set<Path>> byFolder =
        inputs.stream().collect(Collectors.groupingBy(Path::getParent, Collectors.toSet()));
    try {
      for (Map.Entry<Path, Set<Path>> folder : byFolder.entrySet()) {
        if (Hadoop.isLocal(folder.getKey())) {
          folder.getValue().forEach(file -> local.add(Hadoop.localPath(file)));
          continue;
        }
        FileSystem files = Hadoop.fileSystem(folder.getKey(), conf);
        for (FileStatus file : statuses(files, folder.getKey(), folder.getValue())) {
          addRestriction(file, found);
        }
        for (Path at = folder.getKey(); at != null && seen.add(at); at = at.getParent()) {
          addRestriction(files.getFileStatus(at), found);
        }
      }
    } catch (IOException unknown) {
      return ReadAccess.OWNER;
    }
    return ReadAccess.of(local).and(new ReadAccess(found));
  }

  private static List<FileStatus> statuses(FileSystem files, Path folder, Set<Path> wanted)
      throws IOException {
    if (wanted.size() > FEW_FILES) {
      Set<String> names = wanted.stream().map(Path::getName).collect(Collectors.toSet());
      return List.of(files.listStatus(folder, file -> names.contains(file.getName())));
    }
    List<FileStatus> statuses = new ArrayList<>();
    for (Path file : wanted) {
      statuses.add(files.getFileStatus(file));
    }
    return statuses;
  }

  private static void addRestriction(FileStatus status, Set<ReadAccess.Restriction> found) {
    FsAction needed = status.isDirectory() ? FsAction.EXECUTE : FsAction.READ;
    boolean group = status.getPermission().getGroupAction().implies(needed);
    if (!group || !status.getPermission().getOtherAction().implies(needed)) {
      found.add(
          new ReadAccess.Restriction(
              status.isDirectory() ? status.getPath().toString() : null,
              status.getOwner(),
              // With an access list, the group's bits are only an upper bound.
              group && !status.hasAcl() ? status.getGroup() : null));
    }
  }

  /** What is left to enforce on an output in this folder, which exists. */
  static ReadAccess inside(Path folder, ReadAccess inputs) throws IOException {
    if (Hadoop.isLocal(folder)) {
      return inputs.inside(Hadoop.localPath(folder));
    }
    Set<String> above = new HashSet<>();
    for (Path at = folder; at != null; at = at.getParent()) {
      above.add(at.toString());
    }
    return inputs.below(above);
  }

  /**
   * Gives a file or folder the mode and group of {@code like}, less what would let in any but the
   * readers.
   */
  static void set(FileSystem files, Path path, FileStatus like, ReadAccess readers)
      throws IOException {
    FsPermission mode = like.getPermission();
    boolean isPublic = mode.getOtherAction().implies(FsAction.READ);
    String group = readers.allowsEveryone() ? like.getGroup() : readers.group();
    boolean hasGroup =
        group != null
            && (isPublic || group.equals(like.getGroup()) || like.getPath().equals(path))
            && setGroup(files, path, group);
    boolean open = readers.allowsEveryone();
    files.setPermission(
        path,
        new FsPermission(
            mode.getUserAction(),
            hasGroup || (open && isPublic) ? mode.getGroupAction() : FsAction.NONE,
            open ? mode.getOtherAction() : FsAction.NONE));
  }

  private static boolean setGroup(FileSystem files, Path path, String group) {
    try {
      if (!group.equals(files.getFileStatus(path).getGroup())) {
        files.setOwner(path, null, group);
      }
      return group.equals(files.getFileStatus(path).getGroup());
    } catch (IOException notAMember) {
      return false;
    }
  }
}
