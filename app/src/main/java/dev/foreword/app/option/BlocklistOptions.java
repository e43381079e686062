package dev.foreword.app.option;

import dev.foreword.predict.Blocklist;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The words that are never suggested. */
public final class BlocklistOptions {
  public static final String COMMA = "\\s*,\\s*";

  @Option(
      names = "--block",
      paramLabel = "WORD",
      split = COMMA,
      splitSynopsisLabel = ",",
      description = "Never suggest this word.")
  private List<String> blocked = new ArrayList<>();

  @Option(
      names = "--allow",
      paramLabel = "WORD",
      split = COMMA,
      splitSynopsisLabel = ",",
      description = "Take this word off the list of offensive words.")
  private List<String> allowed = new ArrayList<>();

  @Option(names = "--no-blocklist", description = "Turn the built-in list of offensive words off.")
  private boolean off;

  Blocklist forLanguage(String language) {
    return (off ? Blocklist.none() : Blocklist.of(language)).allowing(allowed).blocking(blocked);
  }
}
