package dev.foreword.evaluate;

/**
 * One word to predict.
 *
 * @param typed the text of its line, up to its run
 * @param opening the punctuation before the word in that run
 * @param word the word, as it is written
 * @param spaceFollows whether a plain space comes after the run
 */
record Position(String typed, String opening, String word, boolean spaceFollows) {}
