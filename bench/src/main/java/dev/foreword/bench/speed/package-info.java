/** Benchmarks of time and memory. */
@NullMarked
package dev.foreword.bench.speed;

import org.jspecify.annotations.NullMarked;
