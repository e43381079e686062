/**
 * A text in, training text and held-out lines out. A hash of each line decides, so its copies stay
 * together.
 */
@NullMarked
package dev.foreword.internal.holdout;

import org.jspecify.annotations.NullMarked;
