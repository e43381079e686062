package dev.foreword.neural;

import java.time.Duration;

/**
 * The net's progress at one point of its training.
 *
 * @param elapsed since the clock started
 * @param tokens how many it has read, counting each pass
 * @param passes the number of epochs
 * @param heldOutLoss its estimated cross-entropy on held-out words, in nats a word; lower is better
 */
public record Checkpoint(Duration elapsed, long tokens, double passes, double heldOutLoss) {}
