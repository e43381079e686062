package dev.foreword.internal.arpa;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.SpecialFiles;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Keeps an export from replacing anything but an ARPA file. */
final class OverwriteGuard {
  private OverwriteGuard() {}

  static void requireArpa(Path path) throws IOException {
    if (Files.exists(path)
        && !SpecialFiles.isStream(path)
        && Files.size(path) > 0
        && !isArpa(path)) {
      throw FileErrors.refusal(
          "Will not replace "
              + path
              + ": it is not plainly an ARPA file; choose another output name");
    }
  }

  /** Stricter than import, because someone's notes may quote an ARPA file. */
  private static boolean isArpa(Path path) {
    try {
      List<TextFile> files =
          CorpusAccess.files(CorpusAccess.allowingArpa(Corpus.of(path)).skippingInvalid());
      if (files.size() != 1 || !files.get(0).name().equals(path.toString())) {
        return false;
      }
      try (LineReader lines = new LineReader(files.get(0), Progress.SILENT)) {
        String line = lines.next();
        while (line != null && (line.isEmpty() || line.startsWith("#"))) {
          line = lines.next();
        }
        return ArpaReader.DATA.equals(line);
      }
    } catch (ForewordException | ArpaSyntaxException notText) {
      return false;
    }
  }
}
