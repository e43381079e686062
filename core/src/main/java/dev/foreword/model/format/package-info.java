/**
 * The model file, in and out. Internal; docs/model-format.md gives the layout.
 *
 * <p>Each part has a writer and a reader: {@code ModelWriter} and {@code ModelFile}, {@code
 * VocabularyWriter} and {@code Vocabulary}, {@code NodeWriter} and {@code Node}. A query walks the
 * trie once to a {@code ContextMatch}, which scores any word, and {@code BestWords} finds the best.
 */
@NullMarked
package dev.foreword.model.format;

import org.jspecify.annotations.NullMarked;
