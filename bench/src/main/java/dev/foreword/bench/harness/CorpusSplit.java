package dev.foreword.bench.harness;

import java.util.Locale;

/** A size of training text: a folder of the corpus. */
public enum CorpusSplit {
  TENTH,
  TRAIN;

  /** The folder's name, which also picks this size on the command line. */
  public String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name in a table. */
  @Override
  public String toString() {
    return "`" + folder() + "/`";
  }
}
