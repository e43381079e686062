/** The commands that explore a corpus. */
@NullMarked
package dev.foreword.app.command.corpus;

import org.jspecify.annotations.NullMarked;
