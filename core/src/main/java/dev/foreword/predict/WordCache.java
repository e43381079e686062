package dev.foreword.predict;

import dev.foreword.model.Model;
import dev.foreword.text.token.Language;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how recent words are spelled and whether they may be suggested. Threads share it
 * without a lock: entries are immutable, and one that is lost is only made again.
 */
final class WordCache implements IntPredicate {
  private static final int SLOTS = 1 << 15;

  private record Entry(int id, String spelling, String capitalised, boolean allowed) {}

  private final @Nullable Entry[] entries = new Entry[SLOTS];
  private final Model model;
  private final Language language;
  private final Blocklist blocklist;

  WordCache(Model model, Language language, Blocklist blocklist) {
    this.model = model;
    this.language = language;
    this.blocklist = blocklist;
  }

  /** Whether the word may be suggested. */
  @Override
  public boolean test(int id) {
    return entry(id).allowed();
  }

  String spelling(int id, boolean capitalised) {
    return capitalised ? entry(id).capitalised() : entry(id).spelling();
  }

  private Entry entry(int id) {
    Entry entry = entries[id & (SLOTS - 1)];
    if (entry == null || entry.id() != id) {
      String spelling = model.file().vocabulary().spelling(id);
      entry = new Entry(id, spelling, language.capitalise(spelling), !blocklist.blocks(spelling));
      entries[id & (SLOTS - 1)] = entry;
    }
    return entry;
  }
}
