/** Typed text in, suggestions out: {@link dev.foreword.predict.Predictor}. */
@NullMarked
package dev.foreword.predict;

import org.jspecify.annotations.NullMarked;
