package dev.foreword.internal.input;

import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.input.decode.DecodingReader;
import dev.foreword.internal.input.decode.SkippedBytes;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.UnpackingMemoryException;
import dev.foreword.text.PassedOver.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Finds and checks the text files at one named path: a file, a folder or a zip. */
final class FileFinder {
  static final List<String> COMPRESSED_SUFFIXES =
      List.of(".gz", ".bz2", ".xz", ".zst", ".lz4", ".lzma");

  private static final Path TOP = Path.of("");

  /**
   * A file on a disk or in a zip.
   *
   * @param source the file itself, or its zip
   * @param path where it is inside the named folder or zip, or null if it is named itself
   * @param copy where a copy of it belongs
   */
  private record StoredFile(
      String name,
      Path source,
      Object identity,
      @Nullable Path path,
      Path copy,
      long size,
      TextFile.Bytes bytes) {}

  private final Decoding decoding;
  private final FileSelection selection;
  private final JobOutputs outputs;
  private final SkippedBytes skipped;
  private final InputScan scan;
  private final FolderListing listing = new FolderListing();
  private final List<TextFile> found = new ArrayList<>();
  private final List<Runnable> samples = new ArrayList<>();
  private final Set<Path> visitedFolders = new HashSet<>();

  /** Also true if an earlier input has taken all of it. */
  private boolean hasText;

  public FileFinder(
      Decoding decoding,
      FileSelection selection,
      List<Path> outputs,
      SkippedBytes skipped,
      InputScan scan) {
    this.decoding = decoding;
    this.selection = selection;
    this.outputs = new JobOutputs(outputs);
    this.skipped = skipped;
    this.scan = scan;
  }

  public List<TextFile> find(Path named) {
    // Java takes the empty path for the current folder, but it is an unset shell variable.
    if (named.toString().isEmpty()) {
      throw FileErrors.refusal("The name of an input is empty; name a file or a folder");
    }
    if (Files.isDirectory(named)) {
      addFolder(named, named.getFileSystem().getPath(""));
    } else {
      addFile(named, null);
    }
    if (!hasText) {
      // A folder that holds only samples was given in order to read them.
      samples.forEach(Runnable::run);
    }
    if (!hasText) {
      throw scan.nothingIn(named.toString(), selection.globs());
    }
    return found;
  }

  private void addFolder(Path folder, Path relative) {
    try {
      // Links may lead to a folder twice, or in a circle.
      if (!visitedFolders.add(folder.toRealPath())) {
        return;
      }
      List<Path> children = sortedChildren(folder);
      for (Path child : children) {
        listing.add(relative.resolve(nameOf(child)), () -> openRegularFile(child));
      }
      for (Path child : children) {
        if (!FileSelection.isHidden(nameOf(child).toString()) && outputs.sameAs(child) == null) {
          addChild(child, relative.resolve(nameOf(child)));
        }
      }
    } catch (IOException e) {
      throw FileErrors.reading(folder, e);
    }
  }

  private void addChild(Path child, Path path) throws IOException {
    boolean isFolder = Files.isDirectory(child);
    if (!isFolder && !selection.includes(path) && !hasSuffix(path, ".zip")) {
      return;
    }
    if (InputScan.isBrokenLink(child)) {
      scan.passOver(child.toString(), child, Reason.BROKEN_LINK);
      return;
    }
    if (Files.isHidden(child)) {
      return;
    }
    Reason reason = listing.reasonByName(path, isFolder);
    if (reason != null) {
      scan.passOver(child.toString(), InputScan.identity(child), reason);
    } else if (isFolder) {
      addFolder(child, path);
    } else if (Files.isRegularFile(child) || !Files.exists(child)) {
      addFile(child, path);
    }
  }

  /** Opening a named pipe would wait for its writer. */
  private static InputStream openRegularFile(Path file) throws IOException {
    return Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream();
  }

  private static Path nameOf(Path path) {
    return path.getName(path.getNameCount() - 1);
  }

  private static List<Path> sortedChildren(Path folder) throws IOException {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      listing.forEach(children::add);
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    // A path's own order differs between operating systems.
    children.sort(Comparator.comparing(Path::toString).thenComparing(Comparator.naturalOrder()));
    return children;
  }

  private void addFile(Path file, @Nullable Path path) {
    try {
      examine(
          new StoredFile(
              file.toString(),
              file,
              InputScan.identity(file),
              path,
              path == null ? nameOf(file) : path,
              Files.size(file),
              () -> Files.newInputStream(file)),
          true);
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
  }

  private void addZip(StoredFile zip) throws IOException {
    Path archive = zip.source;
    List<ZipArchive.Member> members;
    try {
      members = ZipArchive.list(archive);
    } catch (LinkageError e) {
      throw Decompressor.missingLibrary(InputFormat.ZIP, e);
    }
    if (ZipArchive.isDocument(members)) {
      throw InputContent.notText(zip.name, InputFormat.WORD, zip.path != null);
    }
    Path top = zip.path == null ? TOP : zip.path;
    for (ZipArchive.Member member : members) {
      List<String> names = member.path();
      for (int depth = 1; depth < names.size(); depth++) {
        listing.add(resolve(top, names.subList(0, depth)), InputStream::nullInputStream);
      }
      listing.add(resolve(top, names), member.bytes());
    }
    for (int place = 0; place < members.size(); place++) {
      ZipArchive.Member member = members.get(place);
      Path path = resolve(top, member.path());
      if (member.path().stream().anyMatch(FileSelection::isHidden) || !selection.includes(path)) {
        continue;
      }
      String name = archive + "/" + String.join("/", member.path());
      Object identity = List.of(zip.identity, place);
      Reason reason = null;
      for (Path part = path; reason == null && part != null; part = part.getParent()) {
        reason = listing.reasonByName(part, !part.equals(path));
      }
      if (reason != null) {
        scan.passOver(name, identity, reason);
      } else {
        Path copy = resolve(withoutSuffix(top, List.of(".zip")), member.path());
        examine(
            new StoredFile(name, archive, identity, path, copy, member.size(), member.bytes()),
            false);
      }
    }
  }

  /** A zip is opened only if it is a file on a disk. */
  private void examine(StoredFile file, boolean onDisk) {
    try (InputContent content = InputContent.of(file.name, file.bytes.open())) {
      if (onDisk && content.isZip() && !content.wasCompressed()) {
        addZip(file);
      } else if (file.path == null || selection.includes(file.path)) {
        addUnlessOutput(file, content);
      }
    } catch (UnpackingMemoryException e) {
      // Listed all the same, so that a job can say what memory all of its input needs.
      TextFile.Text failing =
          onRead -> {
            throw FileErrors.reading(file.name, e);
          };
      take(
          file, new TextFile(file.name, file.copy, -1, file.size, failing).unpackedWith(e.bytes()));
    } catch (IOException e) {
      throw FileErrors.reading(file.name, e);
    }
  }

  private void addUnlessOutput(StoredFile file, InputContent content) throws IOException {
    Reason reason = null;
    if (file.path != null) {
      reason =
          content.isOutput(selection.wantsArpa())
              ? Reason.OUTPUT
              : listing.reasonByNeighbours(file.path, file.size);
    }
    if (reason == null) {
      content.requireText(decoding.charset(), file.path != null, selection.wantsArpa());
      take(file, textOf(file, content));
      return;
    }
    scan.passOver(file.name, file.identity, reason);
    if (reason == Reason.SAMPLE) {
      TextFile sample = textOf(file, content);
      samples.add(() -> take(file, sample));
    }
  }

  private void take(StoredFile file, TextFile text) {
    hasText = true;
    if (scan.take(file.name, file.identity)) {
      found.add(text.storedIn(List.of(file.source)));
    }
  }

  private TextFile textOf(StoredFile file, InputContent content) {
    LongConsumer onSkipped = skipped.counterFor(file.name);
    boolean packed = content.wasCompressed();
    return new TextFile(
            file.name,
            packed ? withoutCompressedSuffix(file.copy) : file.copy,
            packed ? -1 : file.size,
            file.size,
            onRead ->
                new DecodingReader(
                    file.name,
                    unpack(file.name, file.bytes, onRead),
                    decoding,
                    onSkipped,
                    () -> unpack(file.name, file.bytes, read -> {})))
        .unpackedWith(content.unpackingBytes(file.size));
  }

  private static InputStream unpack(String name, TextFile.Bytes bytes, LongConsumer onRead) {
    try {
      return InputContent.of(name, bytes.open(), false, onRead).stream();
    } catch (IOException e) {
      throw FileErrors.reading(name, e);
    }
  }

  /** Appends names from an archive, changing those that this system cannot give to a file. */
  private static Path resolve(Path folder, List<String> names) {
    Path path = folder;
    for (String name : names) {
      try {
        // On Windows, a colon would make the name a drive.
        path = path.resolve(name.replace(':', '_'));
      } catch (InvalidPathException e) {
        path = path.resolve(name.replaceAll("[^\\w.-]", "_"));
      }
    }
    return path;
  }

  private static boolean hasSuffix(Path path, String suffix) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(suffix);
  }

  static Path withoutCompressedSuffix(Path path) {
    return withoutSuffix(path, COMPRESSED_SUFFIXES);
  }

  private static Path withoutSuffix(Path path, List<String> suffixes) {
    String name = String.valueOf(path.getFileName());
    for (String suffix : suffixes) {
      if (hasSuffix(path, suffix) && !name.startsWith(".")) {
        String stem = name.substring(0, name.length() - suffix.length());
        return path.resolveSibling(resolve(path.getFileSystem().getPath(""), List.of(stem)));
      }
    }
    return path;
  }
}
