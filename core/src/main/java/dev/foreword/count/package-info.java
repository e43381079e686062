/**
 * Tokens in, n-gram counts out. Internal.
 *
 * <p>{@code TokenizedCorpus} holds the text as ids. A {@code ShardPlan} divides the n-grams by the
 * last word of their context, the {@code ShardCounter} counts one shard by sorting, and the result
 * is a {@code ShardCounts}, which needs no other shard to be turned into probabilities.
 */
@NullMarked
package dev.foreword.count;

import org.jspecify.annotations.NullMarked;
