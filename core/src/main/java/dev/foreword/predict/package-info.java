/** Typed text in, suggestions out: {@code Predictor}, and a user's {@code Profile}. */
@NullMarked
package dev.foreword.predict;

import org.jspecify.annotations.NullMarked;
