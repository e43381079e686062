/**
 * Text in, the best order and smoothing for it out. {@link dev.foreword.tune.Tuner} holds out some
 * lines, makes each candidate from one count of the rest, and trains the one that it chooses.
 */
@NullMarked
package dev.foreword.tune;

import org.jspecify.annotations.NullMarked;
