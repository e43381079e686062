package dev.foreword.predict;

import dev.foreword.predict.profile.Rules;
import dev.foreword.text.token.Secrets;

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
    // Imported, pretokenized and older models can hold keys as words.
    return !blocked.blocks(word) && !rules.forgets(word) && !Secrets.isSecret(word);
  }
}
