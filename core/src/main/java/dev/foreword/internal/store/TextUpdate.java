package dev.foreword.internal.store;

import dev.foreword.internal.profile.LearnedText;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.UpdateLog;
import dev.foreword.internal.profile.UpdateLog.UpdateResult;
import dev.foreword.internal.profile.WordRules;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One atomic update of a profile's text.
 *
 * @param replaced the sentences to remove
 * @param key an idempotency key, if any
 * @param dropsOldest whether the oldest sentences may go to make room
 */
public record TextUpdate(
    LearnedText lesson, LearnedText replaced, @Nullable String key, boolean dropsOldest) {
  /** A full profile is cut to this, so that it is not written anew for every sentence. */
  private static final int TOKENS_AFTER_CUT = LearnedText.MAX_TOKENS / 10 * 9;

  /** Whether there is nothing to add, remove or look up. */
  public boolean isEmpty() {
    return lesson.size() == 0 && replaced.size() == 0 && key == null;
  }

  /** Needs a turn at the store. Gives nothing, and changes nothing, if the lesson does not fit. */
  public Optional<UpdateResult> applyTo(ProfileStore store) {
    ProfileContents old = store.current();
    UpdateResult earlier = old.receipts().find(key);
    if (earlier != null) {
      return Optional.of(earlier);
    }
    LearnedText writing = old.text();
    LearnedText kept = withoutForgotten(lesson, old.rules());
    BitSet removed = writing.newestOccurrences(withoutForgotten(replaced, old.rules()));
    int size = writing.size() - removed.cardinality() + kept.size();
    int dropped = 0;
    if (size > LearnedText.MAX_TOKENS) {
      if (!dropsOldest) {
        return Optional.empty();
      }
      BitSet oldest = new BitSet();
      oldest.set(0, writing.sentenceFrom(endOfFirst(size - TOKENS_AFTER_CUT, removed, writing)));
      oldest.andNot(removed);
      dropped = writing.wordCount(oldest);
      removed.or(oldest);
    }
    UpdateResult receipt = new UpdateResult(kept.wordCount(), dropped);
    if (removed.isEmpty()) {
      store.append(kept, UpdateLog.of(key, receipt));
    } else {
      ProfileContents next = old.without(removed);
      next.add(kept, UpdateLog.of(key, receipt));
      store.replace(next);
    }
    return Optional.of(receipt);
  }

  /** The position after the first so many tokens that are not removed already. */
  private static int endOfFirst(int tokens, BitSet removed, LearnedText writing) {
    int end = 0;
    for (int left = tokens; left > 0 && end < writing.size(); end++) {
      left -= removed.get(end) ? 0 : 1;
    }
    return end;
  }

  private static LearnedText withoutForgotten(LearnedText text, WordRules rules) {
    return rules.forgotten().size() == 0 ? text : text.without(new BitSet(), rules::forgets);
  }
}
