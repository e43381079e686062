package dev.foreword.internal.accuracy;

/** How many words were to be predicted, and how many were first or among the first three. */
record Hits(long positions, long top1, long top3) {
  static final Hits NONE = new Hits(0, 0, 0);

  Hits plus(Hits other) {
    return new Hits(positions + other.positions, top1 + other.top1, top3 + other.top3);
  }
}
