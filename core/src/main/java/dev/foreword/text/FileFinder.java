package dev.foreword.text;

import dev.foreword.io.FileErrors;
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

/** Finds and checks the text files at one named path: a file, a folder or a zip. */
final class FileFinder {
  private static final List<String> COMPRESSED_SUFFIXES = List.of(".gz", ".bz2", ".xz", ".zst");
  private static final Path TOP = Path.of("");

  private final Decoding decoding;
  private final Selection selection;
  private final Outputs outputs;
  private final SkippedBytes skipped;
  private final List<TextFile> found = new ArrayList<>();
  private final Set<Path> visitedFolders = new HashSet<>();

  FileFinder(Decoding decoding, Selection selection, List<Path> outputs, SkippedBytes skipped) {
    this.decoding = decoding;
    this.selection = selection;
    this.outputs = new Outputs(outputs);
    this.skipped = skipped;
  }

  List<TextFile> find(Path named) {
    // Java takes the empty path for the current folder, but it is an unset shell variable.
    if (named.toString().isEmpty()) {
      throw FileErrors.refusal("The name of an input is empty; name a file or a folder");
    }
    if (Files.isDirectory(named)) {
      addFolder(named, named.getFileSystem().getPath(""));
    } else {
      addFile(named, named.getName(named.getNameCount() - 1), false);
    }
    if (found.isEmpty()) {
      throw FileErrors.refusal(selection.nothingIn(named.toString()));
    }
    return found;
  }

  private void addFolder(Path folder, Path relative) {
    try {
      // Links may lead to a folder twice, or in a circle.
      if (!visitedFolders.add(folder.toRealPath())) {
        return;
      }
      for (Path child : sortedChildren(folder)) {
        Path name = child.getName(child.getNameCount() - 1);
        if (Selection.isHidden(name.toString()) || outputs.sameAs(child) != null) {
          continue;
        }
        Path path = relative.resolve(name);
        boolean brokenLink = Files.isSymbolicLink(child) && !Files.exists(child);
        if (!brokenLink && Files.isHidden(child)) {
          continue;
        }
        if (Files.isDirectory(child)) {
          addFolder(child, path);
        } else if ((selection.includes(path) || hasSuffix(path, ".zip"))
            && (Files.isRegularFile(child) || !Files.exists(child))) {
          addFile(child, path, true);
        }
      }
    } catch (IOException e) {
      throw FileErrors.reading(folder, e);
    }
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

  private void addFile(Path file, Path relative, boolean inFolder) {
    int first = found.size();
    addTextOf(file, relative, inFolder);
    found.subList(first, found.size()).replaceAll(text -> text.storedIn(List.of(file)));
  }

  private void addTextOf(Path file, Path relative, boolean inFolder) {
    String name = file.toString();
    TextFile.Bytes bytes = () -> Files.newInputStream(file);
    try (Content content = Content.of(name, bytes.open(), false, read -> {})) {
      if (content.isZip() && !content.wasCompressed()) {
        addZip(file, inFolder ? relative : TOP, inFolder);
      } else if (!inFolder || selection.includes(relative)) {
        add(name, relative, Files.size(file), bytes, content, inFolder);
      }
    } catch (IOException e) {
      throw FileErrors.reading(name, e);
    }
  }

  private void addZip(Path archive, Path relative, boolean inFolder) throws IOException {
    List<ZipArchive.Member> members;
    try {
      members = ZipArchive.list(archive);
    } catch (LinkageError e) {
      throw Decompressor.missingLibrary(Format.ZIP, e);
    }
    if (ZipArchive.isDocument(members)) {
      throw Content.notText(archive.toString(), Format.WORD, inFolder);
    }
    for (ZipArchive.Member member : members) {
      Path path = resolve(relative, member.path());
      if (member.path().stream().anyMatch(Selection::isHidden) || !selection.includes(path)) {
        continue;
      }
      String name = archive + "/" + String.join("/", member.path());
      try (Content content = Content.of(name, member.bytes().open(), false, read -> {})) {
        Path copy = resolve(withoutSuffix(relative, List.of(".zip")), member.path());
        add(name, copy, member.size(), member.bytes(), content, true);
      } catch (IOException e) {
        throw FileErrors.reading(name, e);
      }
    }
  }

  private void add(
      String name,
      Path relative,
      long size,
      TextFile.Bytes bytes,
      Content content,
      boolean inside) {
    if (inside && content.ownKind() != null) {
      return;
    }
    content.requireText(decoding.charset(), inside);
    LongConsumer onSkipped = skipped.counterFor(name);
    boolean packed = content.wasCompressed();
    found.add(
        new TextFile(
            name,
            packed ? withoutSuffix(relative, COMPRESSED_SUFFIXES) : relative,
            packed ? -1 : size,
            size,
            onRead ->
                new DecodingReader(
                    name,
                    unpack(name, bytes, onRead),
                    decoding,
                    onSkipped,
                    () -> unpack(name, bytes, read -> {}))));
  }

  private static InputStream unpack(String name, TextFile.Bytes bytes, LongConsumer onRead) {
    try {
      return Content.of(name, bytes.open(), false, onRead).stream();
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
