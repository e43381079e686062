/** N-gram counts in; sorted frequency tables and document-term matrices out, in bounded memory. */
@NullMarked
package dev.foreword.explore.internal.ngrams;

import org.jspecify.annotations.NullMarked;
