package dev.foreword.bench.harness;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A finished command or pipeline.
 *
 * @param seconds from the start of the first process to the end of the last
 * @param peakBytes the most resident memory that its processes held at once; 0 without /proc
 * @param output the file with its standard output
 * @param messages its standard error
 */
public record ProcessRun(double seconds, long peakBytes, Path output, String messages) {
  private static final int SAMPLE_MILLISECONDS = 20;

  /** A process ended with a status other than 0, or was stopped. */
  public static final class Failure extends IOException {
    private static final long serialVersionUID = 1L;

    private Failure(String messages) {
      super("The last command failed:\n" + messages.strip());
    }

    public String lastMessage() {
      return String.valueOf(getMessage()).lines().reduce("", (earlier, later) -> later);
    }
  }

  /** A command from its words, each by its string form. */
  public static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(Stream.of(words).map(String::valueOf).toArray(String[]::new));
  }

  /** This JVM's {@code java}, with no flags, on a main class and its arguments. */
  public static ProcessBuilder java(Object classPath, Object... arguments) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return command(
        Stream.concat(Stream.of(java, "-cp", classPath), Stream.of(arguments)).toArray());
  }

  /** The command, in a locale whose encoding is UTF-8. */
  public static ProcessBuilder inUtf8(ProcessBuilder command) {
    command.environment().put("LC_ALL", "C.UTF-8");
    return command;
  }

  /** Runs the commands, each piped into the next, and throws if one of them fails. */
  public static ProcessRun of(Path output, ProcessBuilder... commands)
      throws IOException, InterruptedException {
    return within(Long.MAX_VALUE, output, commands);
  }

  /** The same, but it stops them and throws if they outlast the limit. */
  public static ProcessRun within(long limitSeconds, Path output, ProcessBuilder... commands)
      throws IOException, InterruptedException {
    Path log = output.resolveSibling(output.getFileName() + ".log");
    Files.deleteIfExists(log);
    for (ProcessBuilder command : commands) {
      System.err.println("+ " + String.join(" ", command.command()));
      command.redirectError(Redirect.appendTo(log.toFile()));
    }
    commands[commands.length - 1].redirectOutput(output.toFile());
    long start = System.nanoTime();
    List<Process> processes = ProcessBuilder.startPipeline(List.of(commands));
    processes.get(0).getOutputStream().close();
    long peakBytes = 0;
    for (Process process : processes) {
      while (!process.waitFor(SAMPLE_MILLISECONDS, TimeUnit.MILLISECONDS)) {
        peakBytes = Math.max(peakBytes, residentBytes(processes));
        if (TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) >= limitSeconds) {
          processes.forEach(Process::destroy);
          process.waitFor();
          throw new Failure("stopped after " + limitSeconds + " seconds");
        }
      }
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (processes.stream().anyMatch(process -> process.exitValue() != 0)) {
      throw new Failure(Files.readString(log));
    }
    return new ProcessRun(seconds, peakBytes, output, Files.readString(log));
  }

  /** The median run of each command, by time. They take turns, so that noise slows them alike. */
  public static List<ProcessRun> medians(int rounds, Path output, List<ProcessBuilder> commands)
      throws IOException, InterruptedException {
    ProcessRun[][] runs = new ProcessRun[commands.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < runs.length; i++) {
        runs[i][round] = of(output, commands.get(i));
      }
    }
    Comparator<ProcessRun> byTime = Comparator.comparingDouble(ProcessRun::seconds);
    return Stream.of(runs)
        .map(own -> Stream.of(own).sorted(byTime).toList().get(rounds / 2))
        .toList();
  }

  /** The floor for any command: reading the files, and counting their lines, words and letters. */
  public static ProcessRun wc(Path output, List<Path> files)
      throws IOException, InterruptedException {
    return of(
        output, inUtf8(command(Stream.concat(Stream.of("wc", "-lwmL"), files.stream()).toArray())));
  }

  public String timeAndMemory() {
    return Report.seconds(seconds) + ", " + Report.gigabytes((double) peakBytes);
  }

  /** The current sum, or one process's VmHWM if higher, since sampling can miss a peak. */
  private static long residentBytes(List<Process> processes) {
    long sum = 0;
    long highest = 0;
    for (Process process : processes) {
      String status = process.pid() + "/status";
      sum += Proc.bytes(status, "VmRSS");
      highest = Math.max(highest, Proc.bytes(status, "VmHWM"));
    }
    return Math.max(sum, highest);
  }
}
