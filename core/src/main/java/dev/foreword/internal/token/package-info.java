/**
 * Text in, sentences of tokens out. The one {@code Tokenizer} reads a chunk of a corpus, or the end
 * of what someone typed, and tells a {@code TokenSink} what it finds.
 */
@NullMarked
package dev.foreword.internal.token;

import org.jspecify.annotations.NullMarked;
