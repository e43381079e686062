/**
 * The {@code foreword} command: arguments and standard input in; results, one-line errors and an
 * exit status out. {@code Commands} lists the commands.
 */
@NullMarked
package dev.foreword.app;

import org.jspecify.annotations.NullMarked;
