package dev.foreword.app.command.corpus;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.Streams;
import dev.foreword.explore.clean.Cleaner;
import dev.foreword.explore.clean.CleaningCounts;
import dev.foreword.text.Corpus;
import java.io.IOException;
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
      "  foreword clean --language de --remove-stop-words --stem briefe/"
    })
public final class CleanCommand implements Action {
  @Option(names = "--mark-gaps", description = "Print <gap> where a token was removed.")
  private boolean markGaps;

  @Mixin private CleaningOptions steps;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) throws IOException {
    Corpus corpus = input.openForPrinting(streams);
    Cleaner cleaner = Cleaner.of(steps.cleaning(input)).threads(threads.count());
    CleaningCounts counts =
        (markGaps ? cleaner.markingGaps() : cleaner).write(corpus, streams.out());
    streams.out().flush();
    input.report(corpus, streams);
    CleaningOptions.report(counts, streams);
  }
}
