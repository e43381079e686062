/**
 * The neural part of a model, run in plain Java: text in, a {@code NextWordDistribution} out.
 *
 * <p>A {@code SymbolSink} turns tokens into the rows of a {@code NetVocabulary}. The {@code
 * LstmCell} takes one step for each, and the {@code NetRunner} caches its states. The {@code
 * neural} module trains the weights.
 */
@NullMarked
package dev.foreword.internal.lstm;

import org.jspecify.annotations.NullMarked;
