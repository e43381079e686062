package dev.foreword.app;

import dev.foreword.model.ModelInfo;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Learn a model from raw text.",
    customSynopsis = "foreword train [OPTIONS] FILE... -o MODEL",
    footer = {
      "  foreword train blogs.txt news.txt -o en.fwm",
      "  foreword train corpus/ --max-size 10M -o small.fwm",
      "  foreword train texts.zip --include 'de_DE*' --language de -o de.fwm"
    })
final class TrainCommand implements Action {
  @Mixin private ModelOutputOption output;
  @Mixin private NgramOptions ngrams;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;
  @Mixin private MemoryOptions memory;

  @Override
  public void run(Streams streams) {
    long started = System.nanoTime();
    Corpus corpus = input.open(streams);
    ModelInfo model;
    try (ProgressBar bar = streams.progressBar()) {
      model =
          memory
              .applyTo(ngrams.trainer(), Trainer::memory, Trainer::tempDir)
              .threads(threads.count())
              .progress(bar)
              .train(corpus, output.path());
    }
    DecodingOptions.reportSkipped(corpus.skippedBytes(), streams);
    report(model, output.path(), System.nanoTime() - started, streams);
  }

  static void report(ModelInfo model, Path output, long nanos, Streams streams) {
    TrainingReport.lines(model, output.toString(), nanos).forEach(streams::tell);
  }
}
