/**
 * Cleaned terms in; frequency tables and document-term matrices out. Start at {@code Ngrams}. The
 * counting itself is the trainer's.
 */
@NullMarked
package dev.foreword.explore.ngrams;

import org.jspecify.annotations.NullMarked;
