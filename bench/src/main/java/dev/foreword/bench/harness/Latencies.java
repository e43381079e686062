package dev.foreword.bench.harness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;

/** The times of single calls, in nanoseconds. */
public final class Latencies {
  private static final int WARM_UP_TURNS = 3;
  private static final int TIMED_TURNS = 3;

  private final long[] sorted;

  public Latencies(LongStream times) {
    sorted = times.sorted().toArray();
  }

  /**
   * Times each call on the queries from 0 up, in a cycle, on one thread. They take turns, so that
   * other work on the machine slows them alike.
   */
  public static List<Latencies> interleaved(
      int queries, Duration turn, List<IntFunction<Object>> calls) {
    List<Runner> runners = new ArrayList<>();
    calls.forEach(call -> runners.add(new Runner(call, queries)));
    for (int turns = -WARM_UP_TURNS; turns < TIMED_TURNS; turns++) {
      for (Runner runner : runners) {
        runner.run(turn, turns < 0 ? LongStream.builder() : runner.times);
      }
    }
    return runners.stream().map(runner -> new Latencies(runner.times.build())).toList();
  }

  public double percentile(int percent) {
    return (double) sorted[(int) ((sorted.length - 1L) * percent / 100)];
  }

  public double mean() {
    return LongStream.of(sorted).average().orElseThrow();
  }

  private static final class Runner {
    private final IntFunction<Object> call;
    private final int queries;
    private final LongStream.Builder times = LongStream.builder();

    /** Each answer is stored, so that the compiler cannot drop the call. */
    private final Object[] recentAnswers = new Object[16];

    private int query;

    Runner(IntFunction<Object> call, int queries) {
      this.call = call;
      this.queries = queries;
    }

    void run(Duration turn, LongStream.Builder into) {
      long end = System.nanoTime() + turn.toNanos();
      for (long start; (start = System.nanoTime()) < end; query = (query + 1) % queries) {
        recentAnswers[query % recentAnswers.length] = call.apply(query);
        into.add(System.nanoTime() - start);
      }
    }
  }
}
