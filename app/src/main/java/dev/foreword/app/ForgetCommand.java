package dev.foreword.app;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Remove words from a profile, for good.",
      "They leave its bytes, and are not suggested or learned again until you allow them."
    },
    footer = "  foreword forget --profile me.fwp tomorow")
final class ForgetCommand implements Action {
  @Parameters(paramLabel = "WORD", arity = "1..*", description = "A word, in any case.")
  private List<String> words;

  @Mixin private ChangedProfile profile;

  @Override
  public void run(Streams streams) {
    profile.change(streams, own -> "Forgot " + Units.count(own.forget(words), "word"));
  }
}
