package dev.foreword.app.option;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that suggests words. */
public final class PredictorOptions {
  @Option(
      names = "--no-adapt",
      description = "Use the model alone: do not favour words from earlier in the text.")
  private boolean noAdapt;

  @Mixin private BlocklistOptions blocklist;

  public Predictor predictor(Model model) {
    return Predictor.of(model)
        .withAdaptation(!noAdapt)
        .withBlocklist(blocklist.forLanguage(model.info().text().language()));
  }
}
