package dev.foreword.internal.profile;

import dev.foreword.internal.token.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What forgetting some words took out of a profile. It is never written to disk. */
public final class UndoRecord {
  private record Use(long serialNumber, String spelling, boolean leading) {}

  private final List<Use> uses = new ArrayList<>();
  private final WordRules.Lost lostRules;

  /** Compares the contents before and after the words were forgotten. */
  public UndoRecord(List<String> words, ProfileContents before, ProfileContents after) {
    lostRules = before.rules().lostTo(after.rules(), words);
    LearnedText writing = before.text();
    for (int position = 0; position < writing.size(); position++) {
      int id = writing.id(position);
      if (id != Term.GAP && after.text().id(position) == Term.GAP) {
        uses.add(
            new Use(
                before.serialNumbers().at(position),
                writing.spelling(id),
                writing.isLeading(position)));
      }
    }
  }

  public int uses() {
    return uses.size();
  }

  /** Leaves out the uses whose sentences have gone, and those that another rule still forgets. */
  public ProfileContents restore(ProfileContents current) {
    WordRules rules = current.rules().restoring(lostRules);
    LearnedText writing = current.text().without(new BitSet(), word -> false);
    Map<String, Boolean> forgotten = new HashMap<>();
    for (Use use : uses) {
      int position = current.serialNumbers().positionOf(use.serialNumber(), writing.size());
      if (position >= 0
          && writing.id(position) == Term.GAP
          && !forgotten.computeIfAbsent(use.spelling(), rules::forgets)) {
        writing.set(position, use.spelling(), use.leading());
      }
    }
    return current.withRules(rules).withText(writing);
  }
}
