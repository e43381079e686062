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
 * @param added the text to learn
 * @param replaced the sentences to remove
 * @param key an idempotency key, if any
 * @param dropsOldest whether the oldest sentences may go to make room
 */
public record TextUpdate(
    LearnedText added, LearnedText replaced, @Nullable String key, boolean dropsOldest) {
  /** A full profile is trimmed to this, so that it is not written anew for every sentence. */
  private static final int TOKENS_AFTER_TRIM = LearnedText.MAX_TOKENS / 10 * 9;

  /** Whether there is nothing to add, remove or look up. */
  public boolean isEmpty() {
    return added.size() == 0 && replaced.size() == 0 && key == null;
  }

  /** Needs the store's lock. Returns nothing, and changes nothing, if the text does not fit. */
  public Optional<UpdateResult> applyTo(ProfileStore store) {
    ProfileContents old = store.current();
    UpdateResult earlier = old.updates().find(key);
    if (earlier != null) {
      return Optional.of(earlier);
    }
    LearnedText text = old.text();
    LearnedText kept = withoutForgotten(added, old.rules());
    BitSet removed = text.newestOccurrences(withoutForgotten(replaced, old.rules()));
    int size = text.size() - removed.cardinality() + kept.size();
    int dropped = 0;
    if (size > LearnedText.MAX_TOKENS) {
      if (!dropsOldest) {
        return Optional.empty();
      }
      BitSet oldest = new BitSet();
      oldest.set(0, text.nextSentenceStart(endOfFirst(size - TOKENS_AFTER_TRIM, removed, text)));
      oldest.andNot(removed);
      dropped = text.wordCount(oldest);
      removed.or(oldest);
    }
    UpdateResult result = new UpdateResult(kept.wordCount(), dropped);
    if (removed.isEmpty()) {
      store.append(kept, UpdateLog.of(key, result));
    } else {
      ProfileContents next = old.without(removed);
      next.add(kept, UpdateLog.of(key, result));
      store.replace(next);
    }
    return Optional.of(result);
  }

  /** The position after the first {@code tokens} tokens that are not removed already. */
  private static int endOfFirst(int tokens, BitSet removed, LearnedText text) {
    int end = 0;
    for (int left = tokens; left > 0 && end < text.size(); end++) {
      left -= removed.get(end) ? 0 : 1;
    }
    return end;
  }

  private static LearnedText withoutForgotten(LearnedText text, WordRules rules) {
    return rules.forgotten().size() == 0 ? text : text.without(new BitSet(), rules::forgets);
  }
}
