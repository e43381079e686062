/**
 * A profile's contents, to and from a file that threads and processes share. docs/profiles.md gives
 * the format.
 */
@NullMarked
package dev.foreword.internal.store;

import org.jspecify.annotations.NullMarked;
