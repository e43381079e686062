package dev.foreword.app.output;

import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;

/** The command line that a report shows. */
public final class Invocation {
  private Invocation() {}

  /** Quoted for a POSIX shell, so that pasting it runs nothing that a file name holds. */
  public static String of(CommandSpec command) {
    return command.root().commandLine().getParseResult().originalArgs().stream()
        .map(word -> word.matches("[\\p{L}\\p{N}_./:,=+%@-]+") ? word : quoted(word))
        .collect(Collectors.joining(" ", "foreword ", ""));
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
