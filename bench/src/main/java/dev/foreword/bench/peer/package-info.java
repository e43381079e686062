/** The other tools, as the benchmarks run them. */
@NullMarked
package dev.foreword.bench.peer;

import org.jspecify.annotations.NullMarked;
