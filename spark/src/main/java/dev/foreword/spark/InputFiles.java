package dev.foreword.spark;

import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.FilePart;
import dev.foreword.internal.input.FolderListing;
import dev.foreword.internal.input.InputScan;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.text.PassedOver;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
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
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.SerializableConfiguration;

/** Finds text in Hadoop's file systems as {@code train} does on a disk, and shares it out. */
final class InputFiles {
  private static final long MIN_PART_BYTES = 1 << 16;
  private static final long MAX_PART_BYTES = 128 << 20;

  private record Found(Path path, long bytes, boolean inFolder) {}

  private record Part(String uri, FilePart lines) implements Serializable {}

  private final JavaSparkContext spark;
  private final Predicate<java.nio.file.Path> selection;
  private final List<Found> found = new ArrayList<>();
  private final InputScan scan = new InputScan();

  /** Only the executors open most files, so they are the ones to find outputs among them. */
  private final CollectionAccumulator<PassedOver> outputs;

  /** A name is a file, a folder, or a pattern for either. The globs pick inside folders. */
  InputFiles(JavaSparkContext spark, List<String> names, List<String> globs) {
    this.spark = spark;
    this.selection = FilePart.selection(globs);
    this.outputs = spark.sc().collectionAccumulator();
    for (String name : names) {
      try {
        Path named = Hadoop.path(name, spark.hadoopConfiguration());
        if (!add(named)) {
          throw scan.nothingIn(named.toString(), globs);
        }
      } catch (IOException e) {
        throw FileErrors.reading(name, e);
      }
    }
  }

  /** What was not read. Ask after the job. */
  List<PassedOver> passedOver() {
    Stream<PassedOver> late =
        outputs.value().stream().distinct().sorted(Comparator.comparing(PassedOver::name));
    return Stream.concat(scan.passedOver().stream(), late).toList();
  }

  /** Returns whether there is any text, even if an earlier name has taken it. */
  private boolean add(Path named) throws IOException {
    FileSystem files = Hadoop.fileSystem(named, spark.hadoopConfiguration());
    boolean isPattern = !files.exists(named);
    FileStatus[] matches =
        isPattern ? files.globStatus(named) : new FileStatus[] {files.getFileStatus(named)};
    if (matches == null || matches.length == 0) {
      throw new NoSuchFileException(named.toString());
    }
    boolean hasText = false;
    for (FileStatus match : matches) {
      Path path = match.getPath();
      if (isPattern && FilePart.isHidden(path.getName())) {
        continue;
      }
      if (isPattern && FolderListing.isJobFile(path.getName())) {
        scan.passOver(path.toString(), HadoopFolder.identity(path), PassedOver.Reason.JOB_FILE);
        continue;
      }
      boolean isFolder = match.isDirectory();
      for (FileStatus file :
          isFolder ? new HadoopFolder(files, selection, scan).textIn(path) : List.of(match)) {
        hasText = true;
        if (scan.take(file.getPath().toString(), HadoopFolder.identity(file.getPath()))) {
          found.add(new Found(file.getPath(), file.getLen(), isFolder));
        }
      }
    }
    return hasText;
  }

  /** The accumulator counts the bytes that are dropped as invalid. */
  ClusterText<byte[]> text(Decoding decoding, LongAccumulator skipped) {
    List<byte[]> groups = groups();
    BroadcastValue<SerializableConfiguration> hadoop = Hadoop.share(spark);
    String charset = decoding.charset().name();
    boolean skipInvalid = decoding.skipInvalid();
    CollectionAccumulator<PassedOver> unread = outputs;
    return new ClusterText<>(
        found.size() == 1 ? found.get(0).path().toString() : "the " + found.size() + " files",
        found.stream().map(Found::path).toList(),
        spark.parallelize(groups, groups.size()),
        group -> {
          Decoding own = new Decoding(Charset.forName(charset), skipInvalid);
          return CorpusAccess.ofFiles(
              Stream.of(JavaSerialization.deserialize(group.next(), Part[].class))
                  .map(part -> open(part, hadoop.get().value(), own, skipped, unread))
                  .toList());
        });
  }

  /** One for each task: a part of a large file, or several small ones. */
  private List<byte[]> groups() {
    long total = found.stream().mapToLong(Found::bytes).sum();
    long even = total / (2L * spark.defaultParallelism());
    long target = Math.max(MIN_PART_BYTES, Math.min(MAX_PART_BYTES, even));
    List<byte[]> groups = new ArrayList<>();
    List<Part> group = new ArrayList<>();
    long room = target;
    for (Found file : found) {
      for (long start = 0, end; start < file.bytes(); start = end) {
        if (room == 0) {
          groups.add(JavaSerialization.serialize(group.toArray(Part[]::new)));
          group.clear();
          room = target;
        }
        end = Math.min(file.bytes(), start + room);
        room -= end - start;
        FilePart lines = new FilePart(file.path().toString(), file.inFolder(), start, end);
        group.add(new Part(file.path().toUri().toString(), lines));
      }
    }
    groups.add(JavaSerialization.serialize(group.toArray(Part[]::new)));
    return groups;
  }

  private static TextFile open(
      Part part,
      Configuration hadoop,
      Decoding decoding,
      LongAccumulator skipped,
      CollectionAccumulator<PassedOver> unread) {
    Path path = new Path(URI.create(part.uri()));
    AtomicLong reported = new AtomicLong();
    return part.lines()
        .text(
            position -> {
              FSDataInputStream in = Hadoop.fileSystem(path, hadoop).open(path);
              in.seek(position);
              return in;
            },
            decoding,
            total -> skipped.add(total - reported.getAndSet(total)),
            unread::add);
  }
}
