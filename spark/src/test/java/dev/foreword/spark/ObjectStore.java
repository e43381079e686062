package dev.foreword.spark;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** A local folder that renames as an object store does, by a copy and a delete that can fail. */
public final class ObjectStore extends RawLocalFileSystem {
  private int steps;
  private IntPredicate failing = step -> false;

  /** Counts the steps anew, from the first rename, and fails at these. */
  void failAt(IntPredicate failing) {
    this.failing = failing;
    steps = 0;
  }

  int steps() {
    return steps;
  }

  @Override
  public URI getUri() {
    return URI.create("store:///");
  }

  @Override
  public String getScheme() {
    return "store";
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (exists(to)) {
      return false;
    }
    java.nio.file.Path copy = pathToFile(to).toPath();
    byte[] bytes = Files.readAllBytes(pathToFile(from).toPath());
    step();
    Files.write(copy, Arrays.copyOf(bytes, bytes.length / 2));
    step();
    Files.write(copy, bytes);
    Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(pathToFile(from).toPath()));
    delete(from, false);
    step();
    return true;
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    if (steps > 0) {
      step();
    }
    return super.delete(path, recursive);
  }

  /** Hadoop's local status cannot read the permissions under another scheme. */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus plain = super.getFileStatus(path);
    PosixFileAttributes own =
        Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
    return new FileStatus(
        plain.getLen(),
        plain.isDirectory(),
        1,
        plain.getBlockSize(),
        0,
        0,
        FsPermission.valueOf("-" + PosixFilePermissions.toString(own.permissions())),
        own.owner().getName(),
        own.group().getName(),
        plain.getPath());
  }

  private void step() throws IOException {
    if (failing.test(steps++)) {
      throw new IOException("the store is not available");
    }
  }
}
