/**
 * A corpus in, the tables and findings of its report out. {@code AnalysisRun} reads the text once
 * and runs the sections, each of which adds to an {@code AnalysisBuilder}.
 */
@NullMarked
package dev.foreword.explore.internal.analysis;

import org.jspecify.annotations.NullMarked;
