package dev.foreword.neural.internal.network;

/** The summed negative log probability of some words. */
public record Loss(double nats, int words) {
  public Loss plus(Loss other) {
    return new Loss(nats + other.nats, words + other.words);
  }
}
