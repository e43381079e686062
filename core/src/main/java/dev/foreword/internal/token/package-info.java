/**
 * Text in, sentences of tokens out. The one {@code Tokenizer} reads a chunk of a corpus, or the end
 * of what someone typed, and passes each token to a {@code TokenSink}.
 */
@NullMarked
package dev.foreword.internal.token;

import org.jspecify.annotations.NullMarked;
