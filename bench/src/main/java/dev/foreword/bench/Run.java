package dev.foreword.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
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
record Run(double seconds, long peakBytes, Path output, String messages) {
  private static final int SAMPLE_MILLISECONDS = 20;

  /** A command from its words, each by its string form. */
  static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(Stream.of(words).map(String::valueOf).toArray(String[]::new));
  }

  /** The command, in a locale whose encoding is UTF-8. */
  static ProcessBuilder inUtf8(ProcessBuilder command) {
    command.environment().put("LC_ALL", "C.UTF-8");
    return command;
  }

  /** Runs the commands, each piped into the next, and throws if one of them fails. */
  static Run of(Path output, ProcessBuilder... commands) throws IOException, InterruptedException {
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
      }
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (processes.stream().anyMatch(process -> process.exitValue() != 0)) {
      throw new IOException("The last command failed; see " + log);
    }
    return new Run(seconds, peakBytes, output, Files.readString(log));
  }

  /** The sum now, or one process's own high-water mark, which no gap between samples can miss. */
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
