/** A predictor and held-out text in, hits and keystrokes saved out, with bootstrap intervals. */
@NullMarked
package dev.foreword.internal.accuracy;

import org.jspecify.annotations.NullMarked;
