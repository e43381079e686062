package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.internal.sample.DistinctPaths;
import dev.foreword.explore.report.Analysis;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.internal.input.TextFile;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a report calls the files.
 *
 * @param labels a short name for each file, all different
 * @param charted the indexes of the files that get charts of their own, in order
 */
record FileNames(List<String> labels, List<Integer> charted) {
  /** More would make a report that no browser opens quickly. */
  static final int MAX_CHARTED = 250;

  /** A file that is alone has no charts of its own, as those of the whole corpus are the same. */
  static FileNames of(List<TextFile> files, CorpusStats stats) {
    List<String> labels =
        DistinctPaths.of(files).stream()
            .map(path -> path.toString().replace(path.getFileSystem().getSeparator(), "/"))
            .map(label -> label.equals(Analysis.ALL_FILES) ? "./" + label : label)
            .toList();
    List<Integer> charted =
        IntStream.range(0, files.size() == 1 ? 0 : files.size())
            .boxed()
            .filter(file -> stats.files().get(file).words() > 0)
            .sorted(Comparator.comparingLong(file -> -stats.files().get(file).words()))
            .limit(MAX_CHARTED)
            .sorted()
            .toList();
    return new FileNames(labels, charted);
  }

  String label(int file) {
    return labels.get(file);
  }
}
