package dev.foreword.app;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Suggest the words most likely to come next.",
      "Prints them on one line, tab-separated, best first."
    },
    footer = {
      "  foreword predict \"it was one of\"",
      "  foreword predict -m en.fwm -k 5 < phrases.txt"
    })
final class PredictCommand implements Action {
  @Parameters(
      paramLabel = "TEXT",
      description =
          "The text so far; its last word counts as finished. Without TEXT, each line of standard input is answered.")
  private List<String> words = new ArrayList<>();

  @Mixin private ModelOption modelOption;

  @Option(
      names = "-k",
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "How many words to suggest (default: ${DEFAULT-VALUE}).")
  private int count = 3;

  @Mixin private BlocklistOptions blocklist;
  @Mixin private DecodingOptions decoding;

  @Override
  public void run(Streams streams) throws IOException {
    try (Model model = modelOption.open()) {
      Predictor predictor =
          Predictor.of(model).withBlocklist(blocklist.forLanguage(model.info().text().language()));
      if (words.isEmpty()) {
        answerEachLine(predictor, streams);
      } else {
        streams.out().write(answer(predictor, String.join(" ", words)) + "\n");
      }
    }
  }

  private void answerEachLine(Predictor predictor, Streams streams) throws IOException {
    AtomicLong skipped = new AtomicLong();
    Reader in = decoding.decoding().reader(Streams.INPUT_NAME, streams.in(), skipped::set);
    LineAnswers.write(in, line -> answer(predictor, line), streams.out());
    DecodingOptions.reportSkipped(skipped.get(), streams);
  }

  private String answer(Predictor predictor, String text) {
    StringJoiner line = new StringJoiner("\t");
    for (Suggestion suggestion : predictor.next(text, count)) {
      line.add(suggestion.word());
    }
    return line.toString();
  }
}
