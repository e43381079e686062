/** Benchmarks of accuracy, and comparisons of counts with other tools. */
@NullMarked
package dev.foreword.bench.accuracy;

import org.jspecify.annotations.NullMarked;
