/** Training text and held-out lines in, the best order, smoothing and ranker weights out. */
@NullMarked
package dev.foreword.internal.gridsearch;

import org.jspecify.annotations.NullMarked;
