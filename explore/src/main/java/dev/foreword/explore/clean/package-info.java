/**
 * Text in, cleaned terms out. A {@code Cleaning} lists the steps, and the {@code Cleaner} writes
 * the result as text.
 */
@NullMarked
package dev.foreword.explore.clean;

import org.jspecify.annotations.NullMarked;
