package dev.foreword.bench;

import java.util.Locale;

/** A size of training text: a folder of the corpus. */
enum Split {
  TENTH,
  TRAIN;

  /** The folder's name, which also picks this size on the command line. */
  String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name in a table. */
  @Override
  public String toString() {
    return "`" + folder() + "/`";
  }
}
