/**
 * Text in, sentences of tokens out. Internal.
 *
 * <p>The {@code Chunker} cuts a corpus into pieces for many threads. The one {@code Tokenizer}
 * reads a piece, or the end of what someone typed, and tells a {@code TokenSink} what it finds.
 */
@NullMarked
package dev.foreword.text.token;

import org.jspecify.annotations.NullMarked;
