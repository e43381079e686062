package dev.foreword.cli;

import picocli.CommandLine.Option;

/** Whether another tool has already split the text. */
public final class PretokenizedOption {
  @Option(
      names = "--pretokenized",
      description = "A line is a sentence, split on white space, with nothing changed.")
  private boolean given;

  public boolean isGiven() {
    return given;
  }
}
