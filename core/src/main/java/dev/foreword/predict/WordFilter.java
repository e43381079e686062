package dev.foreword.predict;

import dev.foreword.predict.profile.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Which words may be suggested: a predictor's list of blocked words, as a user's rules change it.
 */
final class WordFilter {
  private final Rules rules;
  private final Blocklist blocked;

  /** The built-in list, if the user has turned it off. */
  private final @Nullable Blocklist lifted;

  private final Blocklist blockedByUser;

  WordFilter(Blocklist blocklist, String language, Rules rules) {
    this.rules = rules;
    blocked = blocklist.blocking(rules.blocked()).allowing(rules.allowed());
    lifted = rules.blocksOffensive() ? null : Blocklist.of(language);
    blockedByUser = Blocklist.none().blocking(rules.blocked());
  }

  @SuppressWarnings("ReferenceEquality") // any change makes new rules
  boolean follows(Rules current) {
    return rules == current;
  }

  boolean allows(String word) {
    return (!blocked.blocks(word) || isLifted(word)) && !rules.forgets(word);
  }

  private boolean isLifted(String word) {
    return lifted != null && lifted.blocks(word) && !blockedByUser.blocks(word);
  }
}
