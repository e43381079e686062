/** The phrases by which error messages name a way out that the caller controls. */
@NullMarked
package dev.foreword.internal.error;

import org.jspecify.annotations.NullMarked;
