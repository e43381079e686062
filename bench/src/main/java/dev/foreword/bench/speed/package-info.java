/** Benchmarks of time, memory and file size. */
@NullMarked
package dev.foreword.bench.speed;

import org.jspecify.annotations.NullMarked;
