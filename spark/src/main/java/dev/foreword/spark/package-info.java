/**
 * Text on a cluster in, the same model file as {@code train} out.
 *
 * <p>{@link dev.foreword.spark.SparkTrainer} schedules core's stages as Spark jobs. The executors
 * tokenize, merge the vocabulary, shuffle n-grams to their shards and count them ({@code
 * ClusterCounts}), and then score, prune and encode the shards ({@code ClusterPasses}). The driver
 * holds the tables by word, and streams the encoded shards into one file ({@code ModelOutput}).
 */
@NullMarked
package dev.foreword.spark;

import org.jspecify.annotations.NullMarked;
