package dev.foreword.predict;

import dev.foreword.internal.profile.WordRules;
import dev.foreword.internal.token.Secrets;

/**
 * Which words may be suggested: a predictor's list of blocked words, as a user's rules change it.
 */
public final class WordFilter {
  private final WordRules rules;
  private final Blocklist blocked;

  public WordFilter(Blocklist blocklist, WordRules rules) {
    this.rules = rules;
    Blocklist base = rules.blocksOffensive() ? blocklist : blocklist.withoutBuiltIn();
    blocked = base.blocking(rules.blocked()).allowing(rules.allowed());
  }

  @SuppressWarnings("ReferenceEquality")
  public // any change makes new rules
  boolean follows(WordRules current) {
    return rules == current;
  }

  public boolean allows(String word) {
    // Imported, pretokenized and older models can hold keys as words.
    return !blocked.blocks(word) && !rules.forgets(word) && !Secrets.isSecret(word);
  }
}
