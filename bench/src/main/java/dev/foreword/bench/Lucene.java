package dev.foreword.bench;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.CRC32;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.search.spell.PlainTextDictionary;
import org.apache.lucene.search.suggest.analyzing.FreeTextSuggester;

/** Lucene's n-gram suggester. It takes minutes to build, so it is kept for the next run. */
final class Lucene {
  static final int ORDER = 4;

  private static final int INDEX_BUFFER_MEGABYTES = 1024;

  private Lucene() {}

  static FreeTextSuggester suggester(Workspace work, Split split)
      throws IOException, InterruptedException {
    Path tokens = work.tokens(split);
    CRC32 checksum = new CRC32();
    checksum.update(Files.readAllBytes(tokens));
    Path stored =
        work.file("%s-%08x.lucene%d".formatted(split.folder(), checksum.getValue(), ORDER));
    if (!Files.exists(stored)) {
      System.err.println("Building Lucene's suggester, once for these tokens...");
      Files.move(build(tokens, work.file("lucene.part")), stored, StandardCopyOption.ATOMIC_MOVE);
    }
    FreeTextSuggester suggester = empty();
    try (InputStream in = new BufferedInputStream(Files.newInputStream(stored))) {
      suggester.load(in);
    }
    return suggester;
  }

  private static Path build(Path tokens, Path output) throws IOException {
    FreeTextSuggester suggester = empty();
    suggester.build(new PlainTextDictionary(tokens).getEntryIterator(), INDEX_BUFFER_MEGABYTES);
    try (var out = new BufferedOutputStream(Files.newOutputStream(output))) {
      suggester.store(out);
    }
    return output;
  }

  private static FreeTextSuggester empty() {
    Analyzer analyzer = new WhitespaceAnalyzer();
    return new FreeTextSuggester(analyzer, analyzer, ORDER);
  }
}
