/** Sources of predictions in, their mixture out. */
@NullMarked
package dev.foreword.internal.source;

import org.jspecify.annotations.NullMarked;
