package dev.foreword.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** The times of single calls, in nanoseconds. */
final class Latencies {
  private static final int WARM_UP_ROUNDS = 3;
  private static final int TIMED_ROUNDS = 3;

  private final long[] times;

  /** Each answer is stored, so that the compiler cannot drop the call. */
  private final Object[] recentAnswers = new Object[16];

  private Latencies(int queries) {
    times = new long[TIMED_ROUNDS * queries];
  }

  /**
   * Asks each contender for the queries from 0 up, on one thread. They take turns, a round each, so
   * that other work on the machine slows them alike.
   */
  static List<Latencies> race(int queries, List<IntFunction<Object>> contenders) {
    List<Latencies> results = new ArrayList<>();
    contenders.forEach(contender -> results.add(new Latencies(queries)));
    for (int round = -WARM_UP_ROUNDS; round < TIMED_ROUNDS; round++) {
      for (int i = 0; i < contenders.size(); i++) {
        results.get(i).time(contenders.get(i), queries, Math.max(round, 0) * queries);
      }
    }
    results.forEach(result -> Arrays.sort(result.times));
    return results;
  }

  private void time(IntFunction<Object> contender, int queries, int offset) {
    for (int query = 0; query < queries; query++) {
      long start = System.nanoTime();
      recentAnswers[query % recentAnswers.length] = contender.apply(query);
      times[offset + query] = System.nanoTime() - start;
    }
  }

  double percentile(int percent) {
    return (double) times[(int) ((times.length - 1L) * percent / 100)];
  }
}
