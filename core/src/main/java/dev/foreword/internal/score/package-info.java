/** A model and text in, the log probability of each line out. */
@NullMarked
package dev.foreword.internal.score;

import org.jspecify.annotations.NullMarked;
