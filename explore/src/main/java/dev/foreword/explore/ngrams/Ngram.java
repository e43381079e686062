package dev.foreword.explore.ngrams;

/**
 * One row of a frequency table.
 *
 * @param words its terms, joined by single spaces
 * @param count how often it occurs
 */
public record Ngram(String words, long count) {}
