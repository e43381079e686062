package dev.foreword.app.option;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that suggests words. */
public final class PredictorOptions {
  @Option(
      names = "--no-adapt",
      description = "Use the model alone: do not favour words from earlier in the text.")
  private boolean noAdapt;

  @Option(
      names = "--with",
      paramLabel = "SOURCE",
      description =
          "Mix in another model: its file, or '" + MixedModels.BUILT_IN + "'. It may be repeated.")
  private List<String> mixed = new ArrayList<>();

  @Mixin private BlocklistOptions blocklist;

  public MixedModels openMixed() {
    return new MixedModels(mixed);
  }

  public Predictor predictor(Model model, MixedModels others) {
    Predictor predictor = Predictor.of(model);
    for (Model other : others.models()) {
      predictor = predictor.mixedWith(other);
    }
    return predictor
        .withAdaptation(!noAdapt)
        .withBlocklist(blocklist.forLanguage(model.info().text().language()));
  }
}
