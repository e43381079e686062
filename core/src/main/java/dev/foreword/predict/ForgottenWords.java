package dev.foreword.predict;

import dev.foreword.internal.profile.UndoRecord;
import java.util.List;

/**
 * Words that a profile has just forgotten, with what is needed to undo that. The removed uses are
 * in this object alone, and are gone for good once it is.
 */
public final class ForgottenWords {
  private final Profile profile;
  private final List<String> words;
  private final UndoRecord record;

  ForgottenWords(Profile profile, List<String> words, UndoRecord record) {
    this.profile = profile;
    this.words = List.copyOf(words);
    this.record = record;
  }

  /** The words that were named, without their punctuation. Numbers are never kept, nor listed. */
  public List<String> words() {
    return words;
  }

  /** How many uses of them were removed. */
  public int uses() {
    return record.uses();
  }

  /**
   * Puts each use back in its place, and blocks or allows the words as before, whatever was learned
   * since. A use stays out if its sentence has since been replaced or dropped.
   *
   * @return the number of uses put back
   */
  public int undo() {
    return profile.undo(record);
  }
}
