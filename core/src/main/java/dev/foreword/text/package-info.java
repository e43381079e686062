/**
 * What text a job reads. A {@link dev.foreword.text.Corpus} names the text and how to decode it,
 * and {@link dev.foreword.text.TextSettings} says how it is split into tokens.
 */
@NullMarked
package dev.foreword.text;

import org.jspecify.annotations.NullMarked;
