package dev.foreword.app.command.suggest;

import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.predict.Profile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The profile that a command changes. */
public final class ProfileOption {
  @Option(
      names = "--profile",
      paramLabel = "FILE",
      converter = Converters.OutputFile.class,
      required = true,
      description =
          "The profile. Except by forget, one is created if there is none, for its owner alone.")
  private Path file;

  /**
   * Opens a profile that must be there already, since a mistyped path would pass for an empty one.
   */
  public static Profile openExisting(Path file) {
    if (Files.notExists(file)) {
      throw FileErrors.refusal(
          "There is no profile at "
              + file
              + "; check the path, or make one with 'foreword learn'.");
    }
    return Profile.open(file);
  }

  Path file() {
    return file;
  }

  /** Makes a change, which says what it did. A mistyped path shows as a new profile. */
  void change(Streams streams, Function<Profile, String> change) {
    boolean isNew = Files.notExists(file);
    try (Profile profile = Profile.open(file)) {
      String done = change.apply(profile);
      streams.printMessage(done + " in " + (isNew ? "the new profile " : "") + file + ".");
    }
  }
}
