/** What a command prints: results, progress and errors. */
@NullMarked
package dev.foreword.app.output;

import org.jspecify.annotations.NullMarked;
