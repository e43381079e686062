package dev.foreword.app.command.model;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.ModelOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.PretokenizedOption;
import dev.foreword.evaluate.Scorer;
import dev.foreword.evaluate.TextScore;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Print the probability of each line.",
      "The columns are its log10, the tokens with sentence ends, and the unknown tokens."
    },
    footer = {
      "  foreword score -m en.fwm candidates.txt | paste - candidates.txt",
      "  echo 'It was one of the best.' | foreword score -"
    })
public final class ScoreCommand implements Action {
  private static final int DECIMALS = 6;
  private static final double SCALE = 1e6;

  @Mixin private ModelOption modelOption;
  @Mixin private PretokenizedOption pretokenized;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) {
    Corpus corpus = input.openForPrinting(streams);
    try (Model model = modelOption.open()) {
      Scorer.of(model)
          .pretokenized(pretokenized.isGiven())
          .threads(threads.count())
          .score(corpus, lines -> write(lines, streams.out()));
      Smoothing smoothing = model.info().smoothing();
      if (!smoothing.isNormalised()) {
        streams.printMessage(
            "These are scores, not probabilities: the model uses " + smoothing.label() + ".");
      }
    }
    input.report(corpus, streams);
  }

  private static void write(List<TextScore> lines, Writer out) {
    StringBuilder text = new StringBuilder();
    for (TextScore line : lines) {
      text.append(BigDecimal.valueOf(Math.round(line.log10() * SCALE), DECIMALS));
      text.append('\t').append(line.tokens()).append('\t').append(line.unknown()).append('\n');
    }
    try {
      out.append(text).flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
