/**
 * Atomic output files with their permissions, temporary files, compression of output, and one-line
 * messages for file errors.
 */
@NullMarked
package dev.foreword.internal.io;

import org.jspecify.annotations.NullMarked;
