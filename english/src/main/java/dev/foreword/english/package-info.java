/** The built-in English model. Nothing goes in; {@link English#model()} comes out. */
@NullMarked
package dev.foreword.english;

import org.jspecify.annotations.NullMarked;
