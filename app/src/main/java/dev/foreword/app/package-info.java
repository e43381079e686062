/**
 * The {@code foreword} command: arguments and standard input in; results, one-line errors and an
 * exit status out.
 *
 * <p>Each command is one {@link dev.foreword.app.Action} that calls the library and prints, listed
 * in {@link dev.foreword.app.Commands}. Options that commands share are the {@code *Option} and
 * {@code *Options} mixins.
 */
@NullMarked
package dev.foreword.app;

import org.jspecify.annotations.NullMarked;
