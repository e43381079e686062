package dev.foreword.spark;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.FileErrors;
import java.io.File;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;

/** Resolves paths and errors of Hadoop's file systems. */
final class Hadoop {
  private Hadoop() {}

  /** The path with its file system and its folder spelled out, so that any machine can use it. */
  static Path path(String name, Configuration conf) throws IOException {
    try {
      Path path = new Path(name);
      return path.getFileSystem(conf).makeQualified(path);
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** On a plain disk, one that leaves no hidden files of checksums. A model has its own. */
  static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    FileSystem files = path.getFileSystem(conf);
    return files instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : files;
  }

  static boolean isLocal(Path qualified) {
    return "file".equals(qualified.toUri().getScheme());
  }

  static java.nio.file.Path localPath(Path local) {
    return new File(local.toUri().getPath()).toPath();
  }

  /** For an {@link IOException}, or for what a stream or a local file system has wrapped one in. */
  static ForewordException writeFailure(String name, Throwable e) {
    IOException cause =
        e instanceof IOException own
            ? own
            : e.getCause() instanceof IOException wrapped ? wrapped : new IOException(e);
    return FileErrors.writing(name, cause);
  }

  static BroadcastValue<SerializableConfiguration> share(JavaSparkContext spark) {
    return new BroadcastValue<>(
        spark,
        new SerializableConfiguration(spark.hadoopConfiguration()),
        SerializableConfiguration.class);
  }
}
