/**
 * Tokens in, n-gram counts out. Internal.
 *
 * <p>Each thread reads the text in {@code Stretch}es, with ids of their own, whose {@code
 * Spellings} merge into one vocabulary. {@code TokenizedCorpus} has the text in its ids. A {@code
 * ShardPlan} divides the n-grams by the last word of their context, the {@code ShardCounter} counts
 * one shard by sorting, and the result is a {@code ShardCounts}, which needs no other shard to be
 * turned into probabilities. {@code Counting} schedules that on threads, within a budget.
 */
@NullMarked
package dev.foreword.count;

import org.jspecify.annotations.NullMarked;
