/** Bytes in, characters out: encodings, byte order marks and wrapped lines. */
@NullMarked
package dev.foreword.internal.input.decode;

import org.jspecify.annotations.NullMarked;
