package dev.foreword.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.foreword.ForewordException;
import dev.foreword.app.command.Action;
import dev.foreword.app.option.MemoryOptions;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.ErrorMessages;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The entry point: runs one command and turns its outcome into an exit status. */
public final class Main {
  private static final int SUCCESS = 0;
  private static final int FAILURE = 1;
  private static final int WRONG_USAGE = 2;

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(args, Streams.standard()));
  }

  static int run(String[] args, Streams streams) {
    try {
      execute(helpAsOption(args), streams);
      streams.out().flush();
      return SUCCESS;
    } catch (ParameterException e) {
      streams.printMessage(ErrorMessages.wrongUsage(e));
      return WRONG_USAGE;
    } catch (ForewordException | IOException | UncheckedIOException | OutOfMemoryError e) {
      if (streams.isPipeClosed()) {
        return SUCCESS;
      }
      streams.printMessage(ErrorMessages.failure(e));
      return FAILURE;
    } catch (InternalError e) {
      // The only sign that the JVM gives of a mapped file whose bytes have gone.
      if (!String.valueOf(e.getMessage()).contains("unsafe memory access")) {
        throw e;
      }
      streams.printMessage(ErrorMessages.MODEL_VANISHED);
      return FAILURE;
    }
  }

  /** People type {@code foreword help train} as readily as {@code foreword train --help}. */
  private static String[] helpAsOption(String[] args) {
    if (args.length == 0 || !args[0].equals("help")) {
      return args;
    }
    return args.length == 1 ? new String[] {"--help"} : new String[] {args[1], "--help"};
  }

  private static void execute(String[] args, Streams streams) throws IOException {
    CommandLine parser = Commands.parserFor(args);
    ParseResult parsed = parser.parseArgs(args);
    CommandLine command =
        parsed.hasSubcommand() ? parsed.subcommand().commandSpec().commandLine() : parser;
    if (parser.isVersionHelpRequested() || command.isVersionHelpRequested()) {
      streams.out().write("foreword " + version() + "\n");
    } else if (parser.isUsageHelpRequested() || command.isUsageHelpRequested()) {
      streams.out().write(command.getUsageMessage(Ansi.OFF));
    } else if (command.getCommand() instanceof Action action) {
      runWithinBudget(action, command, streams);
    } else {
      throw new ParameterException(
          parser, "Missing command: one of " + String.join(", ", parser.getSubcommands().keySet()));
    }
  }

  private static void runWithinBudget(Action action, CommandLine command, Streams streams)
      throws IOException {
    Runnable endLimit = () -> {};
    for (Object mixin : command.getMixins().values()) {
      if (mixin instanceof MemoryOptions memory) {
        endLimit = memory.limitHeap();
      }
    }
    try {
      action.run(streams);
    } finally {
      endLimit.run();
    }
  }

  private static String version() throws IOException {
    try (InputStream in = requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
      return new String(in.readAllBytes(), UTF_8).strip();
    }
  }
}
