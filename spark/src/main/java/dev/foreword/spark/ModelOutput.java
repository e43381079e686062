package dev.foreword.spark;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.write.ModelStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;

/**
 * The model's place, with a hidden folder beside it for the executors' parts. An earlier model is
 * replaced whole, or not at all, and a new one that cannot be put in place stays in that folder.
 */
final class ModelOutput implements AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 20;
  private static final String JOINED = "model";

  private final String name;
  private final Path target;
  private final FileSystem files;
  private final Path scratch;
  private final ReadAccess readers;
  private boolean keepsModel;

  /** Refuses a place that cannot be written, or that holds something other than a model. */
  ModelOutput(String name, List<Path> inputs, Configuration conf) {
    this.name = name;
    if (name.endsWith("/")) {
      throw FileErrors.refusal("Cannot write " + name + ": it names a folder; name a file in it");
    }
    try {
      target = Hadoop.path(name, conf);
      files = Hadoop.fileSystem(target, conf);
      requireReplaceable();
      scratch = new Path(target.getParent(), ".foreword-" + UUID.randomUUID());
      if (!files.mkdirs(scratch)) {
        throw new IOException("a folder cannot be made beside it");
      }
      files.deleteOnExit(scratch);
      readers = Permissions.inside(target.getParent(), Permissions.of(inputs, conf));
      // The parts are also as private as the model that they replace.
      List<Path> earlier = files.exists(target) ? List.of(target) : List.of();
      ReadAccess ofParts =
          readers.and(Permissions.inside(target.getParent(), Permissions.of(earlier, conf)));
      if (!ofParts.allowsEveryone()) {
        Permissions.set(files, scratch, files.getFileStatus(scratch), ofParts);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** The folder for the parts of a new pass. Those of the pass before are deleted. */
  Path startPass(int pass) {
    try {
      files.delete(new Path(scratch, "pass-" + (pass - 1)), true);
    } catch (IOException e) {
      throw failure(e);
    }
    return new Path(scratch, "pass-" + pass);
  }

  /** Joins the parts, in order, and puts the model in place. */
  void commit(ModelStream model, List<Path> parts) {
    Path joined = new Path(scratch, JOINED);
    try {
      FileStatus earlier = files.exists(target) ? files.getFileStatus(target) : null;
      try (FSDataOutputStream out = files.create(joined, false, BUFFER_BYTES);
          InputStream bits = concatenation(parts)) {
        model.write(bits, out);
        if (out.hasCapability(StreamCapabilities.HSYNC)) {
          out.hsync();
        }
      }
      // Only now does an object store have the file. Until now the folder has guarded it.
      if (earlier != null || !readers.allowsEveryone()) {
        Permissions.set(
            files, joined, earlier != null ? earlier : files.getFileStatus(joined), readers);
      }
    } catch (IOException | UncheckedIOException | FSError e) {
      throw failure(e);
    }
    moveIntoPlace(joined);
  }

  private void moveIntoPlace(Path joined) {
    // From here on, not even the driver's exit may delete the new model.
    keepsModel = true;
    files.cancelDeleteOnExit(scratch);
    try {
      // Hours may have passed since the first check.
      requireReplaceable();
      new FileReplacement(files, joined, target).run();
      keepsModel = false;
    } catch (IOException | UncheckedIOException | FSError e) {
      throw FileErrors.keeping(failure(e), joined.toString(), 0);
    } catch (ForewordException e) {
      throw FileErrors.keeping(e, joined.toString(), 0);
    }
  }

  @SuppressWarnings("JdkObsolete") // the only way to open the parts one at a time
  private InputStream concatenation(List<Path> parts) {
    Iterator<Path> left = parts.iterator();
    return new SequenceInputStream(
        new Enumeration<InputStream>() {
          @Override
          public boolean hasMoreElements() {
            return left.hasNext();
          }

          @Override
          public InputStream nextElement() {
            try {
              return files.open(left.next(), BUFFER_BYTES);
            } catch (FileNotFoundException e) {
              throw FileErrors.refusal(
                  "Cannot write "
                      + name
                      + ": what the executors wrote beside it is not there;"
                      + " name a place that all the machines share");
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        });
  }

  private void requireReplaceable() throws IOException {
    if (!files.exists(target)) {
      return;
    }
    if (files.getFileStatus(target).isDirectory()) {
      throw FileErrors.refusal("Cannot write " + name + ": it is a folder; name a file in it");
    }
    try (InputStream in = files.open(target)) {
      byte[] head = in.readNBytes(FileKind.MODEL.magic().length);
      if (head.length > 0 && FileKind.of(head) != FileKind.MODEL) {
        throw FileErrors.refusal(
            "Will not replace "
                + name
                + ": it is not a Foreword model; choose another output name");
      }
    }
  }

  private ForewordException failure(Throwable e) {
    return Hadoop.writeFailure(name, e);
  }

  /** Deletes the parts. */
  @Override
  public void close() {
    try {
      if (keepsModel) {
        for (FileStatus pass : files.listStatus(scratch, path -> !path.getName().equals(JOINED))) {
          files.delete(pass.getPath(), true);
        }
        return;
      }
      files.deleteOnExit(scratch);
      files.delete(scratch, true);
      files.cancelDeleteOnExit(scratch);
    } catch (IOException ignored) {
      // The file system tries again when the driver exits.
    }
  }
}
