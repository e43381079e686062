package dev.foreword.explore.internal.analysis;

import java.util.function.Predicate;

/**
 * A dictionary, prepared for the corpus's language.
 *
 * @param name what the report calls it
 * @param contains tests a case-folded word
 */
public record KnownWords(String name, Predicate<String> contains) {}
