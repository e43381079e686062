/**
 * Runs the training against a time budget. The {@code TrainingJob} writes the n-grams, the {@code
 * TrainingLoop} trains a net, and the net is kept if validation shows a gain.
 */
@NullMarked
package dev.foreword.neural.internal.training;

import org.jspecify.annotations.NullMarked;
