package dev.foreword.dist;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * One man page for all the commands, from what their help says. Picocli's own generator writes
 * AsciiDoc, which would bring Ruby into the build.
 */
final class ManPage {
  private static final String START =
      """
      .TH FOREWORD 1 "" Foreword "User commands"
      .SH NAME
      foreword \\- learn from raw text, and suggest the next word
      .SH SYNOPSIS
      .B foreword
      .I COMMAND
      .RI [ OPTIONS ]
      .RI [ ARGUMENTS ]
      .SH DESCRIPTION
      Results go to standard output, in UTF-8. Progress and errors go to standard error.
      Every command takes
      .B \\-\\-help
      and
      .BR \\-\\-version .
      The whole manual is in the package's docs folder.
      .SH COMMANDS
      """;

  private static final String END =
      """
      .SH ENVIRONMENT
      .TP
      .B JAVA_HOME
      The Java to use, 17 or later, in place of the one on the PATH.
      .TP
      .B FOREWORD_JAVA_OPTS
      Extra JVM flags, separated by spaces.
      .TP
      .B FOREWORD_TOKEN
      The token that serve requires.
      .SH EXIT STATUS
      0 for success, 1 for a failure, and 2 for wrong usage.
      """;

  private final StringBuilder page = new StringBuilder(START);

  private ManPage() {}

  static String of(CommandLine root) {
    ManPage manual = new ManPage();
    root.getSubcommands().forEach((name, command) -> manual.add(name, command.getCommandSpec()));
    return manual.page + END;
  }

  private void add(String name, CommandSpec command) {
    page.append(".SS ").append(name).append('\n');
    text(command.usageMessage().description());
    command.positionalParameters().forEach(each -> argument(each.paramLabel(), each));
    for (OptionSpec option : command.options()) {
      if (!option.usageHelp() && !option.versionHelp()) {
        String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
        argument(String.join(", ", option.names()) + value, option);
      }
    }
    page.append(".PP\n.EX\n");
    text(command.usageMessage().footer());
    page.append(".EE\n");
  }

  private void argument(String label, ArgSpec argument) {
    page.append(".TP\n\\fB").append(escaped(label)).append("\\fR\n");
    text(argument.description());
  }

  /** The empty first character keeps a line from being read as a request. */
  private void text(String[] lines) {
    for (String line : List.of(lines)) {
      page.append("\\&").append(escaped(line.replace("%%", "%"))).append('\n');
    }
  }

  private static String escaped(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
  }
}
