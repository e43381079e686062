package dev.foreword.app.command.suggest;

import dev.foreword.app.command.Action;
import dev.foreword.app.output.Streams;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Have a profile keep words out of suggestions.",
    footer = {
      "  foreword block --profile me.fwp synergy",
      "  foreword block --profile me.fwp --offensive"
    })
public final class BlockCommand implements Action {
  @Mixin private WordRuleOptions rules;

  @Override
  public void run(Streams streams) {
    rules.apply(true, streams);
  }
}
