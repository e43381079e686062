/** The commands that suggest words, and those that change a profile. */
@NullMarked
package dev.foreword.app.command.suggest;

import org.jspecify.annotations.NullMarked;
