package dev.foreword.internal.rank;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.profile.WordRules;
import dev.foreword.internal.token.Language;
import dev.foreword.model.Model;
import dev.foreword.predict.Blocklist;
import dev.foreword.predict.WordFilter;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how words are spelled and whether they may be suggested, in up to three strings for
 * each word that a query has weighed. Threads share it without a lock: entries are immutable, and
 * one that is lost is only made again.
 */
public final class WordCache implements IntPredicate {
  private static final int KEY_SLOTS = 1 << 13;

  /** In place of a spelling. No term holds a NUL. */
  private static final String REFUSED = "\0";

  private record Verdict(String key, boolean allowed) {}

  private final @Nullable Verdict[] verdicts = new Verdict[KEY_SLOTS];
  private final Model model;
  private final Language language;
  private final WordFilter filter;

  /** So the test of a word brings its spelling into the processor's cache. */
  private final StringPages allowedSpellings;

  private final StringPages capitalised;
  private final StringPages keys;

  public WordCache(Model model, Language language, Blocklist blocklist, WordRules rules) {
    this.model = model;
    this.language = language;
    this.filter = new WordFilter(blocklist, rules);
    int ids = ModelAccess.file(model).vocabulary().size();
    allowedSpellings = new StringPages(ids);
    capitalised = new StringPages(ids);
    keys = new StringPages(ids);
  }

  public boolean follows(WordRules current) {
    return filter.follows(current);
  }

  /** Whether the model's word may be suggested. */
  @Override
  public boolean test(int id) {
    return !isRefusal(allowedSpelling(id));
  }

  /** Whether the word with this key may be suggested, be it the model's or not. */
  public boolean allows(String key) {
    int slot = key.hashCode() & (KEY_SLOTS - 1);
    Verdict verdict = verdicts[slot];
    if (verdict == null || !verdict.key().equals(key)) {
      verdict = new Verdict(key, filter.allows(key));
      verdicts[slot] = verdict;
    }
    return verdict.allowed();
  }

  String key(int id) {
    String key = keys.get(id);
    return key != null ? key : keys.put(id, ModelAccess.file(model).vocabulary().key(id));
  }

  /** As it is usually written in mid-sentence. */
  String spelling(int id) {
    String spelling = allowedSpelling(id);
    return isRefusal(spelling) ? ModelAccess.file(model).vocabulary().spelling(id) : spelling;
  }

  String capitalised(int id) {
    String known = capitalised.get(id);
    return known != null ? known : capitalised.put(id, language.capitalise(spelling(id)));
  }

  private String allowedSpelling(int id) {
    String known = allowedSpellings.get(id);
    if (known != null) {
      return known;
    }
    String spelling = ModelAccess.file(model).vocabulary().spelling(id);
    return allowedSpellings.put(id, filter.allows(spelling) ? spelling : REFUSED);
  }

  @SuppressWarnings("ReferenceEquality") // reading the string would be one more cache miss
  private static boolean isRefusal(String spelling) {
    return spelling == REFUSED;
  }
}
