/**
 * What all commands share. Each is one {@code Action} that parses, calls the library and prints.
 */
@NullMarked
package dev.foreword.app.command;

import org.jspecify.annotations.NullMarked;
