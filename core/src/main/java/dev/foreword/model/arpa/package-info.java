/**
 * ARPA text, in and out. Internal; {@link dev.foreword.model.Arpa} is the way in.
 *
 * <p>{@code Importer} takes blocks of lines from {@code ArpaReader}, which checks the file's
 * structure, and {@code Entries} parses them on many threads. {@code Translation} decides how raw
 * text will be read as the file's tokens. {@code Exporter} cuts the trie into {@code Slice}s, takes
 * a {@code Census} of them, and has each thread's {@code SectionWriter} turn slices into lines.
 */
@NullMarked
package dev.foreword.model.arpa;

import org.jspecify.annotations.NullMarked;
