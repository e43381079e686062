package dev.foreword.internal.rank;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps the best k candidates that it is offered, each of which is offered once. */
final class TopCandidates {
  private final int k;
  private final double floor;
  private final List<RankedWord> best = new ArrayList<>();

  /** Those that score below the floor may be missed. */
  TopCandidates(int k, double floor) {
    this.k = k;
    this.floor = floor;
  }

  /** A candidate that scores less need not be offered. */
  double threshold() {
    return best.size() < k ? floor : Math.max(floor, best.get(k - 1).score());
  }

  void offer(RankedWord candidate) {
    // Only a forged model has two words with one key.
    int place = Collections.binarySearch(best, candidate);
    best.add(place < 0 ? ~place : place, candidate);
    if (best.size() > k) {
      best.remove(k);
    }
  }

  /** Best first. */
  List<RankedWord> best() {
    return best;
  }
}
