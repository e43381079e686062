/**
 * A user's text in, counts of their phrases out. Internal.
 *
 * <p>A {@code Lesson} is text as tokens. Lessons add up to the user's {@code Writing}, which a
 * {@code ProfileFile} stores behind their {@code Rules}. A {@code PhraseIndex} counts the writing
 * for one model's way of folding words. docs/profiles.md gives the format.
 */
@NullMarked
package dev.foreword.predict.profile;

import org.jspecify.annotations.NullMarked;
