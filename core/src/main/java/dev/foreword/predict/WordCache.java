package dev.foreword.predict;

import dev.foreword.model.Model;
import dev.foreword.predict.profile.Rules;
import dev.foreword.text.token.Language;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how recent words are spelled and whether they may be suggested. Threads share it
 * without a lock: entries are immutable, and one that is lost is only made again.
 */
final class WordCache implements IntPredicate {
  private static final int SLOTS = 1 << 15;
  private static final int KEY_SLOTS = 1 << 13;
  private static final byte ALLOWED = 1;
  private static final byte REFUSED = 2;

  private record Entry(int id, String key, String spelling, String capitalised) {}

  private record Verdict(String key, boolean allowed) {}

  private final @Nullable Entry[] entries = new Entry[SLOTS];
  private final @Nullable Verdict[] verdicts = new Verdict[KEY_SLOTS];
  private final Model model;
  private final Language language;
  private final WordFilter filter;

  /** By id; 0 until it is first needed. Searches test many more words than they suggest. */
  private final byte[] verdictsById;

  WordCache(Model model, Language language, Blocklist blocklist, Rules rules) {
    this.model = model;
    this.language = language;
    this.verdictsById = new byte[model.file().vocabulary().size()];
    this.filter = new WordFilter(blocklist, rules);
  }

  boolean follows(Rules current) {
    return filter.follows(current);
  }

  /** Whether the model's word may be suggested. */
  @Override
  public boolean test(int id) {
    if (verdictsById[id] == 0) {
      verdictsById[id] = filter.allows(model.file().vocabulary().spelling(id)) ? ALLOWED : REFUSED;
    }
    return verdictsById[id] == ALLOWED;
  }

  /** Whether the word with this key may be suggested, be it the model's or not. */
  boolean allows(String key) {
    int slot = key.hashCode() & (KEY_SLOTS - 1);
    Verdict verdict = verdicts[slot];
    if (verdict == null || !verdict.key().equals(key)) {
      verdict = new Verdict(key, filter.allows(key));
      verdicts[slot] = verdict;
    }
    return verdict.allowed();
  }

  String key(int id) {
    return entry(id).key();
  }

  String spelling(int id, boolean capitalised) {
    return capitalised ? entry(id).capitalised() : entry(id).spelling();
  }

  private Entry entry(int id) {
    Entry entry = entries[id & (SLOTS - 1)];
    if (entry == null || entry.id() != id) {
      String spelling = model.file().vocabulary().spelling(id);
      entry =
          new Entry(id, model.file().vocabulary().key(id), spelling, language.capitalise(spelling));
      entries[id & (SLOTS - 1)] = entry;
    }
    return entry;
  }
}
