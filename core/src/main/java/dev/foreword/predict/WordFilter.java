package dev.foreword.predict;

import dev.foreword.predict.profile.Rules;

/**
 * Which words may be suggested: a predictor's list of blocked words, as a user's rules change it.
 */
final class WordFilter {
  private final Rules rules;
  private final Blocklist blocked;

  WordFilter(Blocklist blocklist, Rules rules) {
    this.rules = rules;
    Blocklist base = rules.blocksOffensive() ? blocklist : blocklist.withoutBuiltIn();
    blocked = base.blocking(rules.blocked()).allowing(rules.allowed());
  }

  @SuppressWarnings("ReferenceEquality") // any change makes new rules
  boolean follows(Rules current) {
    return rules == current;
  }

  boolean allows(String word) {
    return !blocked.blocks(word) && !rules.forgets(word);
  }
}
