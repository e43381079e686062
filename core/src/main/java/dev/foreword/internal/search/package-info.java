/** A context and perhaps a typed prefix in, the n-grams' exact top k words out. */
@NullMarked
package dev.foreword.internal.search;

import org.jspecify.annotations.NullMarked;
