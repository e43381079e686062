/** A word and what was typed in, the word in the right letter case out. */
@NullMarked
package dev.foreword.internal.casing;

import org.jspecify.annotations.NullMarked;
