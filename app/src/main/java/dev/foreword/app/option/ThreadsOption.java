package dev.foreword.app.option;

import dev.foreword.cli.Converters;
import dev.foreword.internal.parallel.Workers;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** How many threads share the work. The result is the same for any number. */
public final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Count.class,
      description = "Threads to use (default: one for each processor).")
  private int threads = Runtime.getRuntime().availableProcessors();

  public int count() {
    return threads;
  }

  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return Converters.between(1, Workers.MAX_THREADS, value);
    }
  }
}
