/**
 * Tokens in, cleaned terms out.
 *
 * <p>A {@code Cleaning} lists the steps. Each thread's {@code Lexicon} takes every spelling through
 * them once and remembers the verdict. The {@code Cleaner} prints the result as text, and a {@code
 * CleanCorpus} holds it as ids for counting.
 */
@NullMarked
package dev.foreword.explore.clean;

import org.jspecify.annotations.NullMarked;
