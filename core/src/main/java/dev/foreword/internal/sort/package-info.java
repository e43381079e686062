/** Stable radix sorts by word id. */
@NullMarked
package dev.foreword.internal.sort;

import org.jspecify.annotations.NullMarked;
