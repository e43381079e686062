package dev.foreword.cli;

import dev.foreword.text.TextSettings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How text becomes tokens. */
public final class TextOptions {
  @Option(
      names = "--language",
      paramLabel = "CODE",
      converter = Converters.Language.class,
      description =
          "The text's language, for its abbreviations, capitals and blocked words (default: en).")
  private String language = "en";

  @Mixin private PretokenizedOption pretokenized;

  public TextSettings settings() {
    TextSettings settings = TextSettings.of(language);
    return pretokenized.isGiven() ? settings.pretokenized() : settings;
  }
}
