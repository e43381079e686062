package dev.foreword.app;

import picocli.CommandLine.Option;

/** Whether another tool has already split the text. */
final class PretokenizedOption {
  @Option(
      names = "--pretokenized",
      description = "A line is a sentence, split on white space, with nothing changed.")
  private boolean given;

  boolean isGiven() {
    return given;
  }
}
