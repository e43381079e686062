package dev.foreword.neural;

/** The summed negative log probability of some words. */
record Loss(double nats, int words) {
  Loss plus(Loss other) {
    return new Loss(nats + other.nats, words + other.words);
  }
}
