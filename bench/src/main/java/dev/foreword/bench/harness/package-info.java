/** What benchmarks share: the corpus and models, timed processes and calls, and the report. */
@NullMarked
package dev.foreword.bench.harness;

import org.jspecify.annotations.NullMarked;
