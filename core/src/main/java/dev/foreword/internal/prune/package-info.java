/**
 * Contexts in, fewer contexts out. docs/shrinking.md gives the method.
 *
 * <p>The contexts that end in one word are gathered in a {@code ContextTree}. The {@code
 * PruningScorer} scores each n-gram by what it adds to prediction, and the {@code TreePruner} keeps
 * those above a {@code PruningThreshold} and estimates them again. The {@code Pruner} finds the
 * threshold that fits a size, in {@code PruningPasses} that threads or a cluster run.
 */
@NullMarked
package dev.foreword.internal.prune;

import org.jspecify.annotations.NullMarked;
