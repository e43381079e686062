/** Runs a job on several threads, puts their results in order, and reports progress. */
@NullMarked
package dev.foreword.internal.parallel;

import org.jspecify.annotations.NullMarked;
