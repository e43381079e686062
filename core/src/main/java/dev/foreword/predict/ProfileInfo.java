package dev.foreword.predict;

import java.util.List;

/**
 * What a profile holds.
 *
 * @param formatVersion the version of the file's layout
 * @param bytes the size of the file, or 0 if there is none
 * @param words the number of words that it has learned and still holds
 * @param differentWords how many of those differ by more than case
 * @param forgottenWords the number of forgotten words, which cannot be listed
 * @param blocked the words that the user has blocked
 * @param allowed the words that the user has allowed
 * @param blocksOffensiveWords whether the list of offensive words applies
 */
public record ProfileInfo(
    int formatVersion,
    long bytes,
    int words,
    int differentWords,
    int forgottenWords,
    List<String> blocked,
    List<String> allowed,
    boolean blocksOffensiveWords) {

  /** Copies the lists. */
  public ProfileInfo {
    blocked = List.copyOf(blocked);
    allowed = List.copyOf(allowed);
  }
}
