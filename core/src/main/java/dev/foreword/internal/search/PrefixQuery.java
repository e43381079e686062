package dev.foreword.internal.search;

import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.PrefixMatch;

/**
 * A typed prefix, prepared for searching one model.
 *
 * @param exact the model's words that start with exactly that prefix
 */
public record PrefixQuery(FuzzyPrefix prefix, PrefixMatch exact, VocabularyTrie keys) {
  public static PrefixQuery of(String key, boolean fuzzy, VocabularyTrie keys) {
    FuzzyPrefix prefix = new FuzzyPrefix(key, keys.keyboard, fuzzy);
    return new PrefixQuery(prefix, prefix.exact(keys.trie), keys);
  }
}
