package dev.foreword.internal.accuracy;

/**
 * One word to predict.
 *
 * @param typed the text of its line, up to its run
 * @param opening the punctuation before the word in that run
 * @param word the word, composed, in the case that it is written in
 * @param spaceFollows whether the line goes on after the run
 */
record Position(String typed, String opening, String word, boolean spaceFollows) {}
