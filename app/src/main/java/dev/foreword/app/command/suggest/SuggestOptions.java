package dev.foreword.app.command.suggest;

import dev.foreword.app.option.MixedModels;
import dev.foreword.app.option.ModelOption;
import dev.foreword.app.option.PredictorOptions;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.cli.DecodingOptions;
import dev.foreword.cli.ErrorMessages;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import dev.foreword.predict.Suggestion;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code predict} and {@code complete} share: their options, and how they answer. */
final class SuggestOptions {
  /** The predictor's method that a command calls. */
  interface SuggestMethod {
    List<Suggestion> suggest(Predictor predictor, String text, int k);
  }

  @Mixin private ModelOption modelOption;

  @Option(
      names = "-k",
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "How many words to suggest (default: ${DEFAULT-VALUE}).")
  private int count = 3;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "Mix in this profile, which 'foreword learn' makes. It is only read.")
  private @Nullable Path profileFile;

  @Mixin private PredictorOptions predictorOptions;
  @Mixin private DecodingOptions decoding;

  /** Answers the words as one text or, if there are none, each line of standard input. */
  void answer(List<String> words, SuggestMethod method, Streams streams) throws IOException {
    try (Model model = modelOption.open();
        MixedModels mixed = predictorOptions.openMixed();
        Profile profile = profileFile == null ? null : ProfileOption.openExisting(profileFile)) {
      Predictor general = predictorOptions.predictor(model, mixed);
      Predictor predictor = profile == null ? general : general.withProfile(profile);
      if (words.isEmpty()) {
        answerEachLine(predictor, method, streams);
      } else {
        streams.out().write(line(method.suggest(predictor, String.join(" ", words), count)) + "\n");
      }
    }
  }

  private void answerEachLine(Predictor predictor, SuggestMethod method, Streams streams)
      throws IOException {
    AtomicLong skipped = new AtomicLong();
    Reader in = decoding.decoding().reader(Streams.INPUT_NAME, streams.in(), skipped::set);
    LineAnswers.write(in, text -> line(method.suggest(predictor, text, count)), streams.out());
    ErrorMessages.unread(List.of(), skipped.get()).forEach(streams::printMessage);
  }

  private static String line(List<Suggestion> suggestions) {
    StringJoiner line = new StringJoiner("\t");
    for (Suggestion suggestion : suggestions) {
      line.add(suggestion.word());
    }
    return line.toString();
  }
}
