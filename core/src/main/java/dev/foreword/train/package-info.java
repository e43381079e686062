/**
 * Text in, a model file out: {@link dev.foreword.train.Trainer}. A model in, a smaller one out:
 * {@link dev.foreword.train.Shrinker}.
 */
@NullMarked
package dev.foreword.train;

import org.jspecify.annotations.NullMarked;
