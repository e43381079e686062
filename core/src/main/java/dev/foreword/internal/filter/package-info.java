/** A word in, whether it may be suggested out. docs/blocked-words.md describes the lists. */
@NullMarked
package dev.foreword.internal.filter;

import org.jspecify.annotations.NullMarked;
