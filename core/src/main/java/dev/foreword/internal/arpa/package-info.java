/**
 * ARPA text, in and out.
 *
 * <p>{@code Importer} takes blocks of lines from {@code ArpaReader}, which checks the file's
 * structure, and {@code NgramParser} parses them on many threads. {@code TokenMapping} decides how
 * raw text will be read as the file's tokens. {@code Exporter} partitions the trie into {@code
 * TrieRange}s, and each thread's {@code NgramFormatter} turns them into lines.
 */
@NullMarked
package dev.foreword.internal.arpa;

import org.jspecify.annotations.NullMarked;
