package dev.foreword.app.command.suggest;

import dev.foreword.app.command.Action;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Units;
import dev.foreword.predict.Profile;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Remove words from a profile, for good.",
      "They leave its bytes, and are not suggested or learned again until you allow them.",
      "Allowing a word does not bring back the uses that were removed."
    },
    footer = "  foreword forget --profile me.fwp tomorow")
public final class ForgetCommand implements Action {
  @Parameters(paramLabel = "WORD", arity = "1..*", description = "A word, in any case.")
  private List<String> words;

  @Mixin private ProfileOption profile;

  @Override
  public void run(Streams streams) {
    try (Profile opened = ProfileOption.openExisting(profile.file())) {
      int uses = opened.forget(words);
      streams.printMessage(
          "Removed %s from %s. %s will not be suggested or learned until allowed."
              .formatted(
                  Units.count(uses, "use"),
                  profile.file(),
                  words.size() == 1 ? "The word" : "The words"));
    }
  }
}
