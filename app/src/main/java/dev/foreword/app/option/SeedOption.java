package dev.foreword.app.option;

import picocli.CommandLine.Option;

/** The seed of a command's random choices. */
public final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same result (default: 1).")
  private long seed = 1;

  public long value() {
    return seed;
  }
}
