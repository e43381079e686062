/**
 * A corpus in, a model file out: the stages of training on one machine, in order. The packages
 * {@code vocabulary}, {@code count}, {@code estimate}, {@code prune} and {@code write} do the work.
 */
@NullMarked
package dev.foreword.internal.train;

import org.jspecify.annotations.NullMarked;
