package dev.foreword.explore.clean;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What cleaning does to one kind of spelling. There are few kinds, so spellings share verdicts.
 *
 * @param isWord false for punctuation, numbers and the other classes
 * @param isStopWord whether it is on the list, whether or not stop words are removed
 * @param changedBy the steps that changed it, if it is kept
 * @param removedBy the first step that removes it, or null if it is kept
 */
record Verdict(boolean isWord, boolean isStopWord, Set<Step> changedBy, @Nullable Step removedBy) {
  boolean isKept() {
    return removedBy == null;
  }
}
