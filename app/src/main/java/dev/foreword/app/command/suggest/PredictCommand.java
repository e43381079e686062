package dev.foreword.app.command.suggest;

import dev.foreword.app.command.Action;
import dev.foreword.app.output.Streams;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
public final class PredictCommand implements Action {
  @Parameters(
      paramLabel = "TEXT",
      description =
          "The text so far; its last word counts as finished. Without TEXT, each line of standard input is answered.")
  private List<String> words = new ArrayList<>();

  @Mixin private SuggestOptions options;

  @Override
  public void run(Streams streams) throws IOException {
    options.answer(words, Predictor::next, streams);
  }
}
