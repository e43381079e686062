/**
 * Bytes in, files that are replaced whole or not at all out, with one-line messages for what the
 * file system refuses.
 */
@NullMarked
package dev.foreword.internal.io;

import org.jspecify.annotations.NullMarked;
