/**
 * The text as ids in, n-gram counts out.
 *
 * <p>A follower is a word that occurs after a context. A {@code ShardPlan} divides the n-grams by
 * the last word of their context. The {@code ShardCounter} counts one shard by sorting, and its
 * {@code ShardCounts} need no other shard to be turned into probabilities. The {@code
 * CountScheduler} runs that on threads, within a memory budget.
 */
@NullMarked
package dev.foreword.internal.count;

import org.jspecify.annotations.NullMarked;
