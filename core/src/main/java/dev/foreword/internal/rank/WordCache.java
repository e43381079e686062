package dev.foreword.internal.rank;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.model.Model;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The keys and spellings of a model's ids, and whether each may be suggested, for the words that
 * queries have met. Threads share it without a lock: an entry that is lost is only made again.
 */
final class WordCache implements IntPredicate {
  /** In place of a spelling. No term holds a NUL. */
  private static final String REFUSED = "\0";

  private final Model model;
  private final Predicate<String> filter;

  /** One table for both, so that testing a word brings its spelling into the processor's cache. */
  private final StringPages allowedSpellings;

  private final StringPages keys;

  WordCache(Model model, Predicate<String> filter) {
    this.model = model;
    this.filter = filter;
    allowedSpellings = new StringPages(vocabulary().size());
    keys = new StringPages(vocabulary().size());
  }

  /** Whether the model's word may be suggested. */
  @Override
  public boolean test(int id) {
    return !isRefusal(allowedSpelling(id));
  }

  /** The same for any word, be it the model's or not. */
  boolean allows(String word) {
    return filter.test(word);
  }

  String key(int id) {
    String key = keys.get(id);
    return key != null ? key : keys.put(id, vocabulary().key(id));
  }

  /** As it is usually written in mid-sentence. */
  String spelling(int id) {
    String spelling = allowedSpelling(id);
    return isRefusal(spelling) ? vocabulary().spelling(id) : spelling;
  }

  private String allowedSpelling(int id) {
    String known = allowedSpellings.get(id);
    if (known != null) {
      return known;
    }
    String spelling = vocabulary().spelling(id);
    return allowedSpellings.put(id, filter.test(spelling) ? spelling : REFUSED);
  }

  private Vocabulary vocabulary() {
    return ModelAccess.file(model).vocabulary();
  }

  @SuppressWarnings("ReferenceEquality") // reading the string would be one more cache miss
  private static boolean isRefusal(String spelling) {
    return spelling == REFUSED;
  }
}
