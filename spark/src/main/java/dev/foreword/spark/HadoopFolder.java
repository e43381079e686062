package dev.foreword.spark;

import dev.foreword.internal.input.FilePart;
import dev.foreword.internal.input.FolderListing;
import dev.foreword.internal.input.InputScan;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.text.PassedOver.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Walks one named folder of a Hadoop file system, by the rules for a folder on a disk. */
final class HadoopFolder {
  private final FileSystem files;
  private final Predicate<java.nio.file.Path> selection;
  private final InputScan scan;
  private final FolderListing listing = new FolderListing();
  private final Set<Object> visited = new HashSet<>();
  private final List<FileStatus> found = new ArrayList<>();
  private final List<FileStatus> samples = new ArrayList<>();

  HadoopFolder(FileSystem files, Predicate<java.nio.file.Path> selection, InputScan scan) {
    this.files = files;
    this.selection = selection;
    this.scan = scan;
  }

  /** What is equal for all paths to one file. Only a plain disk has links. */
  static Object identity(Path path) {
    java.nio.file.Path local = local(path);
    return local == null ? path : InputScan.identity(local);
  }

  private static java.nio.file.@Nullable Path local(Path path) {
    return "file".equals(path.toUri().getScheme()) ? java.nio.file.Path.of(path.toUri()) : null;
  }

  List<FileStatus> textIn(Path folder) throws IOException {
    addFolder(folder, java.nio.file.Path.of(""));
    if (samples.isEmpty()) {
      return found;
    }
    for (FileStatus file : found) {
      if (!FilePart.isOutput(() -> files.open(file.getPath()))) {
        return found;
      }
    }
    // A folder that holds only samples was given in order to read them.
    found.addAll(samples);
    return found;
  }

  private void addFolder(Path folder, java.nio.file.Path relative) throws IOException {
    if (!visited.add(identity(folder))) {
      return;
    }
    noteBrokenLinks(folder, relative);
    FileStatus[] children = files.listStatus(folder);
    Arrays.sort(children);
    for (FileStatus child : children) {
      listing.add(relative.resolve(child.getPath().getName()), () -> files.open(child.getPath()));
    }
    for (FileStatus child : children) {
      String name = child.getPath().getName();
      java.nio.file.Path inside = relative.resolve(name);
      if (!FilePart.isHidden(name) && (child.isDirectory() || selection.test(inside))) {
        addChild(child, inside);
      }
    }
  }

  private void addChild(FileStatus child, java.nio.file.Path inside) throws IOException {
    Path path = child.getPath();
    Reason reason = listing.reasonByName(inside, child.isDirectory());
    if (reason == null && !child.isDirectory()) {
      try {
        reason = listing.reasonByNeighbours(inside, child.getLen());
      } catch (IOException e) {
        throw FileErrors.reading(path.toString(), e);
      }
    }
    if (reason != null) {
      scan.passOver(path.toString(), identity(path), reason);
      if (reason == Reason.SAMPLE) {
        samples.add(child);
      }
    } else if (child.isDirectory()) {
      addFolder(path, inside);
    } else {
      found.add(child);
    }
  }

  /** Hadoop leaves them out of its listing silently. */
  private void noteBrokenLinks(Path folder, java.nio.file.Path relative) throws IOException {
    java.nio.file.Path local = local(folder);
    if (local == null) {
      return;
    }
    try (Stream<java.nio.file.Path> children = Files.list(local)) {
      for (java.nio.file.Path link : children.filter(InputScan::isBrokenLink).sorted().toList()) {
        String name = String.valueOf(link.getFileName());
        if (!FilePart.isHidden(name) && selection.test(relative.resolve(name))) {
          scan.passOver(folder + "/" + name, link, Reason.BROKEN_LINK);
        }
      }
    }
  }
}
