package dev.foreword.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.zip.CRC32;

/**
 * The hidden file that tells which files of a folder are samples, since a sample is plain lines
 * with no mark of its own.
 *
 * <p>Each line has a sample's size and the checksum of its first bytes, so a sample is known after
 * it is renamed or compressed, and no longer after text is added to it. Where the folder holds the
 * source too, the sample's path follows, because the two may have the same bytes.
 */
public final class SampleManifest {
  static final String NAME = ".foreword-sample";

  private static final int MAX_BYTES = 1 << 26;

  private SampleManifest() {}

  /** Adds finished samples of these sources to the manifest of the folder that they lie in. */
  public static void add(Path folder, List<Path> samples, List<TextFile> sources) {
    Path manifest = folder.resolve(NAME);
    boolean holdsSource = sources.stream().anyMatch(source -> source.liesIn(folder));
    try (OutputFile file = OutputFile.createPlain(manifest, () -> TextFile.readAccess(sources))) {
      Set<String> lines =
          Files.isRegularFile(manifest)
              ? read(() -> Files.newInputStream(manifest))
              : new TreeSet<>();
      for (Path sample : samples) {
        if (Files.isRegularFile(sample)) {
          String fingerprint = fingerprint(() -> Files.newInputStream(sample), Files.size(sample));
          lines.add(holdsSource ? withPath(fingerprint, folder.relativize(sample)) : fingerprint);
        }
      }
      file.stream().write((String.join("\n", lines) + "\n").getBytes(UTF_8));
      file.commit();
    } catch (IOException e) {
      throw FileErrors.writing(manifest, e);
    }
  }

  static Set<String> read(TextFile.Bytes manifest) throws IOException {
    try (InputStream in = manifest.open()) {
      return new TreeSet<>(new String(in.readNBytes(MAX_BYTES), UTF_8).lines().toList());
    }
  }

  static String fingerprint(TextFile.Bytes file, long storedSize) throws IOException {
    try (InputContent content = InputContent.of("", file.open())) {
      CRC32 checksum = new CRC32();
      checksum.update(content.head());
      long size =
          content.wasCompressed()
              ? content.stream().transferTo(OutputStream.nullOutputStream())
              : storedSize;
      return size + " " + Long.toHexString(checksum.getValue());
    }
  }

  static String withPath(String fingerprint, Path inFolder) {
    StringJoiner line = new StringJoiner("/", fingerprint + " ", "");
    inFolder.forEach(name -> line.add(name.toString().replaceAll("[\r\n]", " ")));
    return line.toString();
  }
}
