package dev.foreword.spark;

import dev.foreword.io.FileErrors;
import dev.foreword.text.Corpus;
import dev.foreword.text.Decoding;
import dev.foreword.text.FilePart;
import dev.foreword.text.TextFile;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.SerializableConfiguration;

/** Finds text in Hadoop's file systems as {@code train} does on a disk, and shares it out. */
final class InputFiles {
  private static final long LEAST_PART = 1 << 16;
  private static final long MOST_PART = 128 << 20;

  private record Found(Path path, long bytes, boolean inFolder) {}

  private record Part(String uri, FilePart lines) implements Serializable {}

  private final JavaSparkContext spark;
  private final Predicate<java.nio.file.Path> selection;
  private final List<Found> found = new ArrayList<>();

  /** A name is a file, a folder, or a pattern for either. The globs pick inside folders. */
  InputFiles(JavaSparkContext spark, List<String> names, List<String> globs) {
    this.spark = spark;
    this.selection = FilePart.selection(globs);
    for (String name : names) {
      int before = found.size();
      try {
        add(Hadoop.path(name, spark.hadoopConfiguration()));
      } catch (IOException e) {
        throw FileErrors.reading(name, e);
      }
      if (found.size() == before) {
        throw FileErrors.refusal(
            name + " holds no text files" + (globs.isEmpty() ? "" : " that match --include"));
      }
    }
  }

  private void add(Path named) throws IOException {
    FileSystem files = Hadoop.fileSystem(named, spark.hadoopConfiguration());
    FileStatus[] matches =
        files.exists(named)
            ? new FileStatus[] {files.getFileStatus(named)}
            : files.globStatus(named);
    if (matches == null || matches.length == 0) {
      throw new NoSuchFileException(named.toString());
    }
    for (FileStatus match : matches) {
      if (match.isDirectory()) {
        addFolder(files, match.getPath(), java.nio.file.Path.of(""));
      } else {
        found.add(new Found(match.getPath(), match.getLen(), false));
      }
    }
  }

  private void addFolder(FileSystem files, Path folder, java.nio.file.Path relative)
      throws IOException {
    for (FileStatus child : files.listStatus(folder, path -> !FilePart.isHidden(path.getName()))) {
      java.nio.file.Path inside = relative.resolve(child.getPath().getName());
      if (child.isDirectory()) {
        addFolder(files, child.getPath(), inside);
      } else if (selection.test(inside)) {
        found.add(new Found(child.getPath(), child.getLen(), true));
      }
    }
  }

  /** The accumulator hears the bytes that are dropped as invalid. */
  ClusterText<byte[]> text(Decoding decoding, LongAccumulator skipped) {
    List<byte[]> groups = groups();
    Shared<SerializableConfiguration> hadoop = Hadoop.share(spark);
    String charset = decoding.charset().name();
    boolean skipInvalid = decoding.skipInvalid();
    return new ClusterText<>(
        found.size() == 1 ? found.get(0).path().toString() : "the " + found.size() + " files",
        found.stream().map(Found::path).toList(),
        spark.parallelize(groups, groups.size()),
        group -> {
          Decoding own = new Decoding(Charset.forName(charset), skipInvalid);
          return Corpus.ofFiles(
              Stream.of(Packed.unpack(group.next(), Part[].class))
                  .map(part -> open(part, hadoop.get().value(), own, skipped))
                  .toList());
        });
  }

  /** One for each task: a part of a large file, or several small ones. */
  private List<byte[]> groups() {
    long total = found.stream().mapToLong(Found::bytes).sum();
    long even = total / (2L * spark.defaultParallelism());
    long target = Math.max(LEAST_PART, Math.min(MOST_PART, even));
    List<byte[]> groups = new ArrayList<>();
    List<Part> group = new ArrayList<>();
    long room = target;
    for (Found file : found) {
      for (long start = 0, end; start < file.bytes(); start = end) {
        if (room == 0) {
          groups.add(Packed.of(group.toArray(Part[]::new)));
          group.clear();
          room = target;
        }
        end = Math.min(file.bytes(), start + room);
        room -= end - start;
        FilePart lines = new FilePart(file.path().toString(), file.inFolder(), start, end);
        group.add(new Part(file.path().toUri().toString(), lines));
      }
    }
    groups.add(Packed.of(group.toArray(Part[]::new)));
    return groups;
  }

  private static TextFile open(
      Part part, Configuration hadoop, Decoding decoding, LongAccumulator skipped) {
    Path path = new Path(URI.create(part.uri()));
    AtomicLong told = new AtomicLong();
    return part.lines()
        .text(
            position -> {
              FSDataInputStream in = Hadoop.fileSystem(path, hadoop).open(path);
              in.seek(position);
              return in;
            },
            decoding,
            total -> skipped.add(total - told.getAndSet(total)));
  }
}
