/**
 * The start of a word in, the ranges of a sorted vocabulary that it may stand for out. Internal.
 *
 * <p>A {@code Prefix} walks a {@code KeyTrie} of the vocabulary, and weighs each way of reading
 * what was typed by how often people slip that way. docs/completion.md gives the rules.
 */
@NullMarked
package dev.foreword.predict.slips;

import org.jspecify.annotations.NullMarked;
