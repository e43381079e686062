package dev.foreword.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.foreword.text.PassedOver.Reason;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one named folder or zip, by their paths inside it. It tells which are passed over
 * for their names or for what lies beside them, alike on a disk, in a zip and on a cluster.
 */
public final class FolderListing {

  /** Emacs, Vim and gedit; Emacs's auto-save; Microsoft Office's lock; most Windows editors. */
  private static final Pattern BACKUP = Pattern.compile("(?is).+~|#.+#|~\\$.+|.+\\.bak");

  /** People also give these endings to text, so they count only beside the original. */
  private static final Pattern COPY = Pattern.compile("(?is)(.+\\..+)\\.(orig|save|old|backup)");

  private static final Pattern JOB_FILE =
      Pattern.compile(
          "(?s)_(SUCCESS|temporary|(common_|spark_)?metadata|(started|committed)_\\d+)"
              + "|.+(\\._COPYING_|_\\$folder\\$)");

  private static final Pattern MATRIX_LIST = Pattern.compile("(?s)(.*)\\.(terms|documents)\\.txt");
  private static final Pattern MATRIX_SHAPE =
      Pattern.compile("%%MatrixMarket .*\\R(?<documents>\\d{1,18}) (?<terms>\\d{1,18}) ");

  private final Map<Path, TextFile.Bytes> entries = new HashMap<>();
  private final Map<Path, Set<String>> sampleManifests = new HashMap<>();

  /** Lists a file or folder. List all of a folder, hidden entries too, before asking about any. */
  public void add(Path path, TextFile.Bytes bytes) {
    entries.put(path, bytes);
  }

  /** Why the name of a file or folder keeps it from being read, or null. */
  public @Nullable Reason reasonByName(Path path, boolean isFolder) {
    String name = String.valueOf(path.getFileName());
    // Hadoop hides every name with an underscore in front. Outside its folders, that may be text.
    if (isJobFile(name)
        || (name.startsWith("_") && (has(path, "_SUCCESS") || has(path, "_temporary")))) {
      return Reason.JOB_FILE;
    }
    Matcher copy = COPY.matcher(name);
    boolean isBackup =
        BACKUP.matcher(name).matches() || (copy.matches() && has(path, copy.group(1)));
    return isBackup && !isFolder ? Reason.BACKUP : null;
  }

  /** Whether Hadoop and Spark use the name for their own records and unfinished work. */
  public static boolean isJobFile(String name) {
    return JOB_FILE.matcher(name).matches();
  }

  /** Why a listed file is an output although it starts like any text, or null. */
  public @Nullable Reason reasonByNeighbours(Path path, long storedSize) throws IOException {
    TextFile.Bytes file = entries.get(path);
    if (file == null) {
      return null;
    }
    if (isMatrixList(path, file)) {
      return Reason.OUTPUT;
    }
    return isSample(path, file, storedSize) ? Reason.SAMPLE : null;
  }

  private boolean has(Path beside, String name) {
    return entries.containsKey(beside.resolveSibling(name));
  }

  private boolean isSample(Path path, TextFile.Bytes file, long storedSize) throws IOException {
    Path unpacked = FileFinder.withoutCompressedSuffix(path);
    Path written = entries.containsKey(unpacked) ? path : unpacked;
    String fingerprint = null;
    for (Path inside = path; inside != null; inside = inside.getParent()) {
      Set<String> manifest = sampleManifest(inside.resolveSibling(SampleManifest.NAME));
      if (manifest.isEmpty()) {
        continue;
      }
      fingerprint =
          fingerprint == null ? SampleManifest.fingerprint(file, storedSize) : fingerprint;
      // A folder of samples that is itself the input is read.
      Path folder = inside.getParent();
      Path inFolder = folder == null ? written : folder.relativize(written);
      if ((folder != null && manifest.contains(fingerprint))
          || manifest.contains(SampleManifest.withPath(fingerprint, inFolder))) {
        return true;
      }
    }
    return false;
  }

  private Set<String> sampleManifest(Path path) {
    TextFile.Bytes manifest = entries.get(path);
    if (manifest == null) {
      return Set.of();
    }
    return sampleManifests.computeIfAbsent(
        path,
        unused -> {
          try {
            return SampleManifest.read(manifest);
          } catch (IOException unreadable) {
            return Set.of();
          }
        });
  }

  /** Whether the file has a line for each column or row of the matrix that it is named after. */
  private boolean isMatrixList(Path path, TextFile.Bytes file) throws IOException {
    String name = String.valueOf(FileFinder.withoutCompressedSuffix(path).getFileName());
    Matcher list = MATRIX_LIST.matcher(name);
    if (!list.matches()) {
      return false;
    }
    List<String> matrices = new ArrayList<>();
    for (String stem : List.of(list.group(1) + ".mtx", list.group(1))) {
      matrices.add(stem);
      FileFinder.COMPRESSED_SUFFIXES.forEach(suffix -> matrices.add(stem + suffix));
    }
    for (String matrix : matrices) {
      Matcher shape = MATRIX_SHAPE.matcher(head(entries.get(path.resolveSibling(matrix))));
      if (shape.lookingAt() && Long.parseLong(shape.group(list.group(2))) == lines(file)) {
        return true;
      }
    }
    return false;
  }

  private static String head(TextFile.@Nullable Bytes file) {
    if (file == null) {
      return "";
    }
    try (InputContent content = InputContent.of("", file.open())) {
      return new String(content.head(), ISO_8859_1);
    } catch (IOException folderOrUnreadable) {
      return "";
    }
  }

  private static long lines(TextFile.Bytes file) throws IOException {
    try (InputStream in = new BufferedInputStream(InputContent.of("", file.open()).stream())) {
      long lines = 0;
      for (int b; (b = in.read()) >= 0; ) {
        lines += b == '\n' ? 1 : 0;
      }
      return lines;
    }
  }
}
