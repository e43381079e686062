/** The command's options and jars in; the package's man page, completion and licences out. */
@NullMarked
package dev.foreword.dist;

import org.jspecify.annotations.NullMarked;
