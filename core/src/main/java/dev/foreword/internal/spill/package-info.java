/**
 * Memory for a job, and disk for what does not fit.
 *
 * <p>A {@code MemoryBudget} opens a job's {@code Workspace}, which sizes each stage's threads and
 * buffers. Data that grows with the text is written to {@code Pages}, which stay in memory while
 * there is room and otherwise go to disk.
 */
@NullMarked
package dev.foreword.internal.spill;

import org.jspecify.annotations.NullMarked;
