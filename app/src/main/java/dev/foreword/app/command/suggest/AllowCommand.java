package dev.foreword.app.command.suggest;

import dev.foreword.app.command.Action;
import dev.foreword.app.output.Streams;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Have a profile let offensive, blocked or forgotten words be suggested.",
      "It does not bring back the uses that forget removed."
    },
    footer = {
      "  foreword allow --profile me.fwp damn",
      "  foreword allow --profile me.fwp --offensive"
    })
public final class AllowCommand implements Action {
  @Mixin private WordRuleOptions rules;

  @Override
  public void run(Streams streams) {
    rules.apply(false, streams);
  }
}
