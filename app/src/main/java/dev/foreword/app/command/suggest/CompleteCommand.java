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
      "Complete the word being typed, and forgive typos.",
      "Prints whole words on one line, tab-separated, best first."
    },
    footer = {
      "  foreword complete \"see you tomo\"",
      "  foreword complete --profile me.fwp -k 5 < starts.txt"
    })
public final class CompleteCommand implements Action {
  @Parameters(
      paramLabel = "TEXT",
      description =
          "The text so far; after a space, the next word is suggested. Without TEXT, each line of standard input is answered.")
  private List<String> words = new ArrayList<>();

  @Mixin private SuggestOptions options;

  @Override
  public void run(Streams streams) throws IOException {
    options.answer(words, Predictor::complete, streams);
  }
}
