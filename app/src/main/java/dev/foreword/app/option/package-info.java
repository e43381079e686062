/** The options that several commands share, as picocli mixins. */
@NullMarked
package dev.foreword.app.option;

import org.jspecify.annotations.NullMarked;
