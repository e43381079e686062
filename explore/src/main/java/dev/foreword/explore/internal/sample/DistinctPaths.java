package dev.foreword.explore.internal.sample;

import dev.foreword.internal.input.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Gives each file of a corpus a relative path of its own. */
public final class DistinctPaths {
  private DistinctPaths() {}

  /**
   * Files keep their relative paths. Where two have the same, each gains the folders above it until
   * they differ, as in {@code en/news.txt} and {@code de/news.txt}; failing that, a number.
   */
  public static List<Path> of(List<TextFile> files) {
    List<Path> paths = new ArrayList<>(files.stream().map(TextFile::relativePath).toList());
    Map<String, List<Integer>> byPath = new HashMap<>();
    for (int file = 0; file < paths.size(); file++) {
      byPath.computeIfAbsent(key(paths.get(file)), key -> new ArrayList<>()).add(file);
    }
    for (List<Integer> clash : byPath.values()) {
      if (clash.size() > 1) {
        List<Path> longer = withFolders(clash.stream().map(files::get).toList());
        for (int i = 0; i < clash.size(); i++) {
          paths.set(clash.get(i), longer.get(i));
        }
      }
    }
    Set<String> taken = new HashSet<>();
    paths.replaceAll(path -> numbered(path, taken));
    return paths;
  }

  private static List<Path> withFolders(List<TextFile> clash) {
    List<Path> plain = clash.stream().map(TextFile::relativePath).toList();
    List<Path> best = plain;
    int deepest = clash.stream().mapToInt(file -> foldersAbove(file).size()).max().orElse(0);
    for (int depth = 1; depth <= deepest; depth++) {
      List<Path> paths = new ArrayList<>();
      for (TextFile file : clash) {
        Path path = file.relativePath();
        for (String folder : foldersAbove(file).stream().limit(depth).toList()) {
          path = path.getFileSystem().getPath(folder).resolve(path);
        }
        paths.add(path);
      }
      best = distinct(paths) > distinct(best) ? paths : best;
    }
    return best;
  }

  /** The folders in the file's name that its relative path lacks, nearest first. */
  private static List<String> foldersAbove(TextFile file) {
    List<String> names = new ArrayList<>(List.of(file.name().split("[/\\\\]+", -1)));
    Collections.reverse(names);
    return names.stream()
        .skip(file.relativePath().getNameCount())
        .map(name -> name.replaceAll("^\\.+|[:*?\"<>|\\p{Cc}]", ""))
        .filter(name -> !name.isEmpty())
        .toList();
  }

  private static long distinct(List<Path> paths) {
    return paths.stream().map(DistinctPaths::key).distinct().count();
  }

  private static Path numbered(Path path, Set<String> taken) {
    Path free = path;
    for (int number = 2; !taken.add(key(free)); number++) {
      String name = String.valueOf(path.getFileName());
      free = path.resolveSibling(name.replaceFirst("(\\.[^.]*)?$", "-" + number + "$1"));
    }
    return free;
  }

  /** Many file systems ignore case. */
  private static String key(Path path) {
    return path.toString().toLowerCase(Locale.ROOT);
  }
}
