package dev.foreword.app;

import dev.foreword.app.command.Action;
import dev.foreword.app.command.corpus.CleanCommand;
import dev.foreword.app.command.corpus.ExploreCommand;
import dev.foreword.app.command.corpus.NgramsCommand;
import dev.foreword.app.command.corpus.SampleCommand;
import dev.foreword.app.command.corpus.StatsCommand;
import dev.foreword.app.command.model.EvaluateCommand;
import dev.foreword.app.command.model.ExportCommand;
import dev.foreword.app.command.model.ImportCommand;
import dev.foreword.app.command.model.InfoCommand;
import dev.foreword.app.command.model.ScoreCommand;
import dev.foreword.app.command.model.ShrinkCommand;
import dev.foreword.app.command.model.TrainCommand;
import dev.foreword.app.command.model.TuneCommand;
import dev.foreword.app.command.suggest.AllowCommand;
import dev.foreword.app.command.suggest.BlockCommand;
import dev.foreword.app.command.suggest.CompleteCommand;
import dev.foreword.app.command.suggest.ForgetCommand;
import dev.foreword.app.command.suggest.LearnCommand;
import dev.foreword.app.command.suggest.LmChallengeCommand;
import dev.foreword.app.command.suggest.PredictCommand;
import dev.foreword.app.command.suggest.ServeCommand;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The list of commands, and the parser made from it. The package's man page is too. */
public final class Commands {
  private static final Map<String, Class<? extends Action>> BY_NAME = new LinkedHashMap<>();

  static {
    BY_NAME.put("serve", ServeCommand.class);
    BY_NAME.put("predict", PredictCommand.class);
    BY_NAME.put("complete", CompleteCommand.class);
    BY_NAME.put("learn", LearnCommand.class);
    BY_NAME.put("forget", ForgetCommand.class);
    BY_NAME.put("block", BlockCommand.class);
    BY_NAME.put("allow", AllowCommand.class);
    BY_NAME.put("train", TrainCommand.class);
    BY_NAME.put("tune", TuneCommand.class);
    BY_NAME.put("evaluate", EvaluateCommand.class);
    BY_NAME.put("score", ScoreCommand.class);
    BY_NAME.put("shrink", ShrinkCommand.class);
    BY_NAME.put("lmchallenge", LmChallengeCommand.class);
    BY_NAME.put("info", InfoCommand.class);
    BY_NAME.put("stats", StatsCommand.class);
    BY_NAME.put("sample", SampleCommand.class);
    BY_NAME.put("clean", CleanCommand.class);
    BY_NAME.put("ngrams", NgramsCommand.class);
    BY_NAME.put("explore", ExploreCommand.class);
    BY_NAME.put("import", ImportCommand.class);
    BY_NAME.put("export", ExportCommand.class);

    // No option is a date or a database, and loading picocli's converters for them takes time.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
  }

  private Commands() {}

  /**
   * Reading a command's annotations is slow, so when the arguments name a command, the parser knows
   * that one alone.
   */
  public static CommandLine parserFor(String[] args) {
    boolean named = args.length > 0 && BY_NAME.containsKey(args[0]);
    CommandLine parser = new CommandLine(withCommonOptions(root()));
    for (var command : BY_NAME.entrySet()) {
      if (!named || command.getKey().equals(args[0])) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command.getValue());
        parser.addSubcommand(command.getKey(), withCommonOptions(spec));
      }
    }
    return parser.setExpandAtFiles(false);
  }

  private static CommandSpec root() {
    CommandSpec root = CommandSpec.create().name("foreword");
    root.usageMessage()
        .description("Learns from raw text, and suggests the next word.")
        .synopsisSubcommandLabel("COMMAND")
        .footer(
            "  foreword predict \"it was one of\"",
            "  foreword train notes/ -o notes.fwm",
            "  foreword train --help");
    return root;
  }

  private static CommandSpec withCommonOptions(CommandSpec spec) {
    spec.usageMessage().abbreviateSynopsis(true).sortOptions(false).footerHeading("%nExamples:%n");
    return spec.addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build())
        .addOption(
            OptionSpec.builder("--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
  }
}
