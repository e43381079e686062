package dev.foreword.app.command.model;

import dev.foreword.app.command.Action;
import dev.foreword.app.command.suggest.ProfileOption;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.FormatOption;
import dev.foreword.app.option.MixedModels;
import dev.foreword.app.option.PredictorOptions;
import dev.foreword.app.option.SeedOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.PretokenizedOption;
import dev.foreword.english.English;
import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Measure models on text that they were not trained on.",
      "Gives top-1 and top-3 accuracy, keystrokes saved, perplexity and latency."
    },
    footer = {
      "  foreword evaluate -m en.fwm held-out/",
      "  foreword evaluate -m large.fwm -m small.fwm held-out.txt --format json"
    })
public final class EvaluateCommand implements Action {
  @Option(
      names = {"-m", "--model"},
      paramLabel = "MODEL",
      description = "The model file (default: the built-in English model). Repeat it to compare.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--no-keystrokes", description = "Leave out keystrokes, which take the longest.")
  private boolean noKeystrokes;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "Mix in this profile, which 'foreword learn' makes. It is only read.")
  private @Nullable Path profileFile;

  @Mixin private FormatOption format;
  @Mixin private SeedOption seed;
  @Mixin private PredictorOptions predictorOptions;
  @Mixin private PretokenizedOption pretokenized;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) throws IOException {
    Corpus corpus = input.openForPrinting(streams);
    List<String> names =
        files.isEmpty() ? List.of("built-in") : files.stream().map(Path::toString).toList();
    List<Model> models = new ArrayList<>();
    try (MixedModels mixed = predictorOptions.openMixed();
        Profile profile = profileFile == null ? null : ProfileOption.openExisting(profileFile)) {
      if (files.isEmpty()) {
        models.add(English.model());
      }
      files.forEach(file -> models.add(Model.open(file)));
      List<Predictor> predictors =
          models.stream()
              .map(model -> predictorOptions.predictor(model, mixed))
              .map(predictor -> profile == null ? predictor : predictor.withProfile(profile))
              .toList();
      new EvaluationTables(names, evaluate(corpus, predictors, streams))
          .write(format.chosen(), streams.out());
      if (!mixed.models().isEmpty()) {
        streams.printMessage(
            "A mixture has no perplexity, since its models differ in their tokens.");
      }
      for (int i = 0; i < models.size() && mixed.models().isEmpty(); i++) {
        Smoothing smoothing = models.get(i).info().smoothing();
        if (!smoothing.isNormalised()) {
          streams.printMessage(
              "%s has no perplexity: the scores of %s are not probabilities."
                  .formatted(names.get(i), smoothing.label()));
        }
      }
    } finally {
      models.forEach(Model::close);
    }
    input.report(corpus, streams);
  }

  private List<Evaluation> evaluate(Corpus corpus, List<Predictor> predictors, Streams streams) {
    try (ProgressBar bar = streams.progressBar()) {
      return Evaluator.create()
          .pretokenized(pretokenized.isGiven())
          .countsKeystrokes(!noKeystrokes)
          .seed(seed.value())
          .threads(threads.count())
          .progress(bar)
          .evaluate(corpus, predictors);
    }
  }
}
