/**
 * A model file in, n-gram probabilities out. docs/model-format.md gives the layout.
 *
 * <p>A query looks its words up in the {@code Vocabulary}, and walks the {@code TrieNode}s once to
 * a {@code ContextMatch}, which scores any word.
 */
@NullMarked
package dev.foreword.internal.model;

import org.jspecify.annotations.NullMarked;
