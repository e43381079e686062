/** Matrix products on OpenBLAS, and the loading of its native code. */
@NullMarked
package dev.foreword.neural.internal.blas;

import org.jspecify.annotations.NullMarked;
