/**
 * A corpus or a tuning result in, one HTML report out. Start at {@code Explorer} or {@code
 * TuningReport}. An {@code Analysis} gives a program the same findings, and a table for each {@code
 * Topic}.
 */
@NullMarked
package dev.foreword.explore.report;

import org.jspecify.annotations.NullMarked;
