package dev.foreword.app.command.model;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.cli.DecodingOptions;
import dev.foreword.cli.Units;
import dev.foreword.model.Arpa;
import dev.foreword.model.ModelInfo;
import dev.foreword.text.Corpus;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make a model from an ARPA file, as KenLM, SRILM and speech tools write.",
    customSynopsis = "foreword import [OPTIONS] ARPA -o MODEL",
    footer = {
      "  foreword import news.arpa.gz -o news.fwm",
      "  lmplz -o 4 < tokens.txt | foreword import - --language de -o de.fwm"
    })
public final class ImportCommand implements Action {
  @Parameters(
      paramLabel = "ARPA",
      description = "An ARPA file, plain or compressed, or - for standard input.")
  private Path file;

  @Mixin private ModelOutputOption output;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      converter = Converters.Language.class,
      description = "The model's language (default: en, or that of a model exported by Foreword).")
  private @Nullable String language;

  @Option(
      names = "--pretokenized",
      description = "The model reads a line as its own tokens, split on white space and unchanged.")
  private boolean pretokenized;

  @Mixin private DecodingOptions decoding;
  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) {
    long started = System.nanoTime();
    Corpus corpus = decoding.applyTo(CorpusOptions.named(file, streams));
    Arpa arpa = Arpa.create().threads(threads.count());
    arpa = language == null ? arpa : arpa.language(language);
    arpa = pretokenized ? arpa.pretokenized() : arpa;
    ModelInfo model;
    try (ProgressBar bar = streams.progressBar()) {
      model = arpa.progress(bar).importModel(corpus, output.path());
    }
    CorpusOptions.reportUnread(corpus, streams);
    streams.printMessage(
        "Wrote %s (%s) in %s: %s up to order %s; reads text as %s, %s."
            .formatted(
                output.path(),
                Units.size(model.bytes()),
                Units.seconds(System.nanoTime() - started),
                Units.count(model.ngrams(), "n-gram"),
                model.order(),
                model.text().language(),
                model.text().tokens().label()));
  }
}
