/** Streamed text in; its counts of bytes, words and line lengths out. */
@NullMarked
package dev.foreword.explore.internal.stats;

import org.jspecify.annotations.NullMarked;
