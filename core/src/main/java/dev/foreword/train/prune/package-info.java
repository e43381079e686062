/**
 * Contexts in, fewer contexts out. Internal; docs/shrinking.md gives the method.
 *
 * <p>The contexts that end in one word are gathered in a {@code ContextTree}. The {@code Grader}
 * gives each n-gram a grade for what it adds to prediction, and the {@code Cutter} keeps those from
 * some grade up and estimates them again. The {@code Pruner} finds the grade that fits a size, in
 * {@code Passes} that threads or a cluster run.
 */
@NullMarked
package dev.foreword.train.prune;

import org.jspecify.annotations.NullMarked;
