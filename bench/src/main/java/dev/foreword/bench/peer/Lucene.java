package dev.foreword.bench.peer;

import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Typing;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.TokenClass;
import dev.foreword.internal.token.TokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.search.spell.PlainTextDictionary;
import org.apache.lucene.search.suggest.analyzing.FreeTextSuggester;
import org.apache.lucene.util.Version;

/** Lucene's n-gram suggester. It takes minutes to build, so it is kept for the next run. */
public final class Lucene {
  public static final int ORDER = 4;
  private static final Language ENGLISH = Language.of("en");
  private static final int INDEX_BUFFER_MEGABYTES = 1024;

  private Lucene() {}

  /** The stored suggester for {@code tenth/}. */
  public static Path file(Workspace work, Report report) throws IOException, InterruptedException {
    report.note("Lucene %s: FreeTextSuggester with %d-grams.".formatted(Version.LATEST, ORDER));
    Path tokens = work.tokens(CorpusSplit.TENTH);
    Path stored = work.file("tenth-" + work.tokensChecksum(CorpusSplit.TENTH) + ".lucene" + ORDER);
    if (!Files.exists(stored)) {
      System.err.println("Building Lucene's suggester, once for these tokens...");
      Files.move(build(tokens, work.file("lucene.part")), stored, StandardCopyOption.ATOMIC_MOVE);
    }
    return stored;
  }

  public static FreeTextSuggester load(Path stored) throws IOException {
    FreeTextSuggester suggester = empty();
    try (InputStream in = new BufferedInputStream(Files.newInputStream(stored))) {
      suggester.load(in);
    }
    return suggester;
  }

  /** It takes no raw text, so it gets the last words of each sentence, cleaned beforehand. */
  public static List<String> queries(List<Typing> inputs) {
    return inputs.stream().map(Lucene::query).toList();
  }

  /** It refuses a query without words. */
  public static List<Typing> answerable(List<Typing> inputs) {
    return inputs.stream().filter(at -> !query(at).isBlank()).toList();
  }

  private static String query(Typing at) {
    LastWords last = new LastWords();
    new Tokenizer(ENGLISH, TextSettings.Tokens.ALL, last)
        .read(at.before().toCharArray(), at.before().length(), false);
    last.words.add(ENGLISH.fold(at.letters()));
    return String.join(" ", last.words);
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

  private static final class LastWords implements TokenSink {
    final Deque<String> words = new ArrayDeque<>();

    @Override
    public void word(char[] text, int start, int end, boolean leading) {
      words.add(ENGLISH.fold(new String(text, start, end - start)));
      if (words.size() == ORDER) {
        words.remove();
      }
    }

    @Override
    public void punctuation(char mark) {}

    @Override
    public void classed(TokenClass kind, char[] text, int start, int end) {}

    @Override
    public void endSentence() {
      words.clear();
    }
  }
}
