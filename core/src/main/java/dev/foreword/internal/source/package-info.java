/**
 * Sources of predictions in, their mixture out. docs/mixing.md gives the method.
 *
 * <p>A {@code Source} reads a text into a {@code Context}, which answers by word and can be
 * extended by a token. A {@code Mixture} interpolates several, by {@code MixtureWeights} that
 * follow the typed words.
 */
@NullMarked
package dev.foreword.internal.source;

import org.jspecify.annotations.NullMarked;
