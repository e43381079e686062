package dev.foreword.model.arpa;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.io.FileErrors;
import dev.foreword.io.SpecialFiles;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Keeps an export from replacing anything but an ARPA file. */
final class EarlierOutput {
  private EarlierOutput() {}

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
      List<TextFile> files = Corpus.of(path).allowingArpa().skippingInvalid().files();
      if (files.size() != 1 || !files.get(0).name().equals(path.toString())) {
        return false;
      }
      try (Lines lines = new Lines(files.get(0), Progress.SILENT)) {
        String line = lines.next();
        while (line != null && (line.isEmpty() || line.startsWith("#"))) {
          line = lines.next();
        }
        return ArpaReader.DATA.equals(line);
      }
    } catch (ForewordException | Damage notText) {
      return false;
    }
  }
}
