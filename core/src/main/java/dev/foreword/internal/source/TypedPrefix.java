package dev.foreword.internal.source;

/**
 * The start of the word being typed.
 *
 * @param letters as they were typed, in normal form
 * @param fuzzy whether typos and missing diacritics are forgiven
 */
public record TypedPrefix(String letters, boolean fuzzy) {}
