package dev.foreword.app.command.suggest;

import dev.foreword.app.output.Streams;
import dev.foreword.cli.Units;
import dev.foreword.predict.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code block} and {@code allow} share: the words to block or allow. */
final class WordRuleOptions {
  @Parameters(paramLabel = "WORD", description = "A word, in any case.")
  private List<String> words = new ArrayList<>();

  @Mixin private ProfileOption profile;

  @Option(names = "--offensive", description = "The built-in list of offensive words, as a whole.")
  private boolean offensive;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  void apply(boolean block, Streams streams) {
    if (words.isEmpty() && !offensive) {
      throw new ParameterException(command.commandLine(), "Name a WORD, or give --offensive");
    }
    profile.change(streams, opened -> apply(block, opened));
  }

  private String apply(boolean block, Profile opened) {
    StringJoiner done = new StringJoiner(" and ", block ? "Blocked " : "Allowed ", "");
    if (!words.isEmpty()) {
      done.add(Units.count(block ? opened.block(words) : opened.allow(words), "word"));
    }
    if (offensive) {
      opened.blockOffensiveWords(block);
      done.add("the list of offensive words");
    }
    return done.toString();
  }
}
