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
  private final WordRules.Changes ruleChanges;

  /** Compares the contents before and after the words were forgotten. */
  public UndoRecord(List<String> words, ProfileContents before, ProfileContents after) {
    ruleChanges = before.rules().changesTo(after.rules(), words);
    LearnedText text = before.text();
    for (int position = 0; position < text.size(); position++) {
      int id = text.id(position);
      if (id != Term.GAP && after.text().id(position) == Term.GAP) {
        uses.add(
            new Use(
                before.serialNumbers().at(position), text.spelling(id), text.isLeading(position)));
      }
    }
  }

  public int uses() {
    return uses.size();
  }

  /** Leaves out the uses whose sentences have gone, and those that another rule still forgets. */
  public ProfileContents restore(ProfileContents current) {
    WordRules rules = current.rules().reverting(ruleChanges);
    LearnedText text = current.text().without(new BitSet(), word -> false);
    Map<String, Boolean> forgotten = new HashMap<>();
    for (Use use : uses) {
      int position = current.serialNumbers().positionOf(use.serialNumber(), text.size());
      if (position >= 0
          && text.id(position) == Term.GAP
          && !forgotten.computeIfAbsent(use.spelling(), rules::forgets)) {
        text.set(position, use.spelling(), use.leading());
      }
    }
    return current.withRules(rules).withText(text);
  }
}
