/** The options and messages that the command and the Spark job share. */
@NullMarked
package dev.foreword.cli;

import org.jspecify.annotations.NullMarked;
