/**
 * Internal plumbing that the stages share. Bytes to store go in; files that are replaced whole or
 * not at all come out, as do one-line messages for what the file system refuses.
 */
@NullMarked
package dev.foreword.io;

import org.jspecify.annotations.NullMarked;
