/** Scheduling and sorting that several stages share. Internal. */
@NullMarked
package dev.foreword.work;

import org.jspecify.annotations.NullMarked;
