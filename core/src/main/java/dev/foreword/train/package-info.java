/**
 * Counts in, a model file out. {@link dev.foreword.train.Trainer} runs the stages: read the text,
 * count each shard, find the discounts and unigrams, then estimate and encode each shard.
 */
@NullMarked
package dev.foreword.train;

import org.jspecify.annotations.NullMarked;
