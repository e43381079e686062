/**
 * Scheduling, sorting and memory that several stages share. Internal.
 *
 * <p>A {@code Budget} opens a job's {@code Workspace}, which sizes each stage's threads and
 * buffers. Data that grows with the text is written to {@code Pages}, which stay in memory while
 * there is room and otherwise go to disk.
 */
@NullMarked
package dev.foreword.work;

import org.jspecify.annotations.NullMarked;
