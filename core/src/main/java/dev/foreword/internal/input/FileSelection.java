package dev.foreword.internal.input;

import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.io.FileErrors;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/** Which of the files in a folder or zip are read. */
public final class FileSelection {
  public static final FileSelection ALL = new FileSelection(List.of(), List.of(), false);

  /** What macOS and Windows leave in folders, and hide only on their own disks. */
  private static final List<String> SYSTEM_FILES =
      List.of("__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini");

  private final List<String> globs;
  private final List<PathMatcher> matchers;
  private final boolean wantsArpa;

  private FileSelection(List<String> globs, List<PathMatcher> matchers, boolean wantsArpa) {
    this.wantsArpa = wantsArpa;
    this.globs = globs;
    this.matchers = matchers;
  }

  /** Narrows {@link #ALL} to a pattern, or widens an earlier pattern by another. */
  public FileSelection including(String glob) {
    List<PathMatcher> moreMatchers = new ArrayList<>(matchers);
    try {
      moreMatchers.add(FileSystems.getDefault().getPathMatcher("glob:" + glob));
    } catch (PatternSyntaxException e) {
      throw FileErrors.refusal(
          "Cannot use "
              + Remedy.FILE_FILTER
              + " '"
              + glob
              + "', which is not a pattern like '*.txt': "
              + e.getDescription());
    }
    List<String> moreGlobs = new ArrayList<>(globs);
    moreGlobs.add(glob);
    return new FileSelection(moreGlobs, moreMatchers, wantsArpa);
  }

  public FileSelection withArpa() {
    return new FileSelection(globs, matchers, true);
  }

  /** Whether ARPA files are read, as they are for an import. */
  public boolean wantsArpa() {
    return wantsArpa;
  }

  static boolean isHidden(String name) {
    return name.startsWith(".") || SYSTEM_FILES.contains(name);
  }

  /** Whether a pattern matches a name on the path, or several names in a row. */
  boolean includes(Path relative) {
    for (PathMatcher matcher : matchers) {
      for (int from = 0; from < relative.getNameCount(); from++) {
        for (int to = from + 1; to <= relative.getNameCount(); to++) {
          if (matcher.matches(relative.subpath(from, to))) {
            return true;
          }
        }
      }
    }
    return matchers.isEmpty();
  }

  List<String> globs() {
    return globs;
  }
}
