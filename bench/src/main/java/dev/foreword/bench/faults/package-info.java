/** Kills the commands that store something, and fills the disk under them. */
@NullMarked
package dev.foreword.bench.faults;

import org.jspecify.annotations.NullMarked;
