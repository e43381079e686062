/**
 * Contexts with probabilities in, a model file out. docs/model-format.md gives the layout.
 *
 * <p>The {@code ModelEncoder} has each shard of a {@code ContextSource} encoded by a {@code
 * NodeWriter}, and the {@code ModelWriter} joins the shards and the vocabulary.
 */
@NullMarked
package dev.foreword.internal.write;

import org.jspecify.annotations.NullMarked;
