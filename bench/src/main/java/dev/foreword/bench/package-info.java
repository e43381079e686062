/**
 * A corpus in, a table of measurements out, with Foreword and its peers from the same run.
 *
 * <p>To add rows, implement {@code Benchmark} and list the class in {@code Main}. The {@code
 * Workspace} makes the models and token files that benchmarks share.
 */
@NullMarked
package dev.foreword.bench;

import org.jspecify.annotations.NullMarked;
