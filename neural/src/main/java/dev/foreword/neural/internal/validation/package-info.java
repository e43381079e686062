/** A net and held-out lines in, its loss and its gain over the n-grams out. */
@NullMarked
package dev.foreword.neural.internal.validation;

import org.jspecify.annotations.NullMarked;
