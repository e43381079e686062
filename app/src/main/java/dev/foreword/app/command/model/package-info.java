/** The commands that make, convert, describe and measure models. */
@NullMarked
package dev.foreword.app.command.model;

import org.jspecify.annotations.NullMarked;
