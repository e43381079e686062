/**
 * Paths in, text out. Jobs start at {@code CorpusAccess}. The {@code FileFinder} lists the files in
 * folders and zips, the {@code Decompressor} unpacks them, and the {@code Chunker} cuts their text
 * into chunks for many threads.
 */
@NullMarked
package dev.foreword.internal.input;

import org.jspecify.annotations.NullMarked;
