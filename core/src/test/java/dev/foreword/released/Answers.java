package dev.foreword.released;

import dev.foreword.evaluate.Scorer;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Blocklist;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a model holds, as lines of tab-separated cells, through the public API alone. */
public final class Answers {
  private static final List<String> CONTEXTS =
      List.of(
          "",
          "The ferry to",
          "We walk along the",
          "She said that the",
          "Thanks for the",
          "Is the ferry late? It is",
          "an unseen zebra",
          "The baker walked home past the old market and sold the",
          "The bread is good. We like the tickets and the");

  private Answers() {}

  /** Records the answers of each model that is named. Run it on the jars of the release. */
  public static void main(String[] models) throws IOException {
    for (String name : models) {
      Path file = Path.of(name);
      try (Model model = Model.open(file)) {
        List<String> text = Files.readAllLines(file.resolveSibling("text.txt"));
        Files.write(Path.of(name.replace(".fwm", ".tsv")), of(model, text));
      }
    }
  }

  static List<String> of(Model model, List<String> text) {
    ModelInfo info = model.info();
    List<String> lines = new ArrayList<>();
    lines.add(row("settings", info.smoothing().name(), info.text().language(), info.tokens()));
    lines.add(row("net", info.neural().map(ModelInfo.Neural::weights).orElse(0L)));
    info.orders().forEach(order -> lines.add(row("ngrams", order.n(), order.ngrams())));
    Predictor adapting = Predictor.of(model).withBlocklist(Blocklist.none());
    Predictor plain = adapting.withAdaptation(false);
    lines.add(
        row(
            "words",
            plain.next("an unseen zebra", info.words()).stream()
                .map(Suggestion::word)
                .sorted()
                .collect(Collectors.joining(" "))));
    if (info.smoothing() != Smoothing.MLE) {
      text.forEach(line -> lines.add(row("score", Scorer.of(model).score(line).log10())));
    }
    for (String context : CONTEXTS) {
      lines.add(suggestions("next", context, plain));
      lines.add(suggestions("adapted", context, adapting));
    }
    return lines;
  }

  private static String suggestions(String label, String context, Predictor predictor) {
    return row(
        label,
        context,
        predictor.next(context, 3).stream()
            .map(each -> row(each.word(), each.probability()))
            .collect(Collectors.joining("\t")));
  }

  private static String row(Object... cells) {
    List<String> texts = new ArrayList<>();
    for (Object cell : cells) {
      texts.add(
          cell instanceof Double number ? String.format(Locale.ROOT, "%.6e", number) : "" + cell);
    }
    return String.join("\t", texts);
  }
}
