package dev.foreword.app;

import dev.foreword.text.TextSettings;
import picocli.CommandLine.Option;

/** How text becomes tokens. */
final class TextOptions {
  @Option(
      names = "--language",
      paramLabel = "CODE",
      converter = Converters.Language.class,
      description =
          "The text's language, for its abbreviations, capitals and blocked words (default: en).")
  private TextSettings settings = TextSettings.of("en");

  @Option(
      names = "--pretokenized",
      description = "A line is a sentence, split on white space, with nothing changed.")
  private boolean pretokenized;

  TextSettings settings() {
    return pretokenized ? settings.pretokenized() : settings;
  }
}
