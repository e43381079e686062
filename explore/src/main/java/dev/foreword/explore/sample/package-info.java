/** Text in, a seeded random choice of its lines out. Start at {@code Sampler}. */
@NullMarked
package dev.foreword.explore.sample;

import org.jspecify.annotations.NullMarked;
