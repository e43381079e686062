package dev.foreword.neural.internal.network;

/** The cross-entropy loss, summed over some words. */
public record Loss(double nats, int words) {
  public Loss plus(Loss other) {
    return new Loss(nats + other.nats, words + other.words);
  }
}
