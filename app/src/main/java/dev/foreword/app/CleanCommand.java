package dev.foreword.app;

import dev.foreword.predict.Blocklist;
import dev.foreword.text.Cleaner;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Print text as one sentence a line.",
      "Its words are in lower case, joined by single spaces."
    },
    footer = {
      "  foreword clean blogs.txt > sentences.txt",
      "  foreword clean --language de --keep-profanity briefe/"
    })
final class CleanCommand implements Action {
  @Option(names = "--keep-profanity", description = "Keep offensive words.")
  private boolean keepProfanity;

  @Mixin private TextOptions text;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) throws IOException {
    // Standard output may have been sent to a file in an input folder.
    Corpus corpus = input.open(streams).writingTo(Path.of("/dev/stdout"));
    TextSettings settings = text.settings();
    Blocklist dropped = keepProfanity ? Blocklist.none() : Blocklist.of(settings.language());
    Cleaner.write(corpus, settings, dropped::blocks, threads.count(), streams.out());
    DecodingOptions.reportSkipped(corpus.skippedBytes(), streams);
  }
}
