package dev.foreword.predict;

import dev.foreword.internal.profile.WordRules;
import dev.foreword.internal.token.Secrets;
import java.util.function.Predicate;

/** Which words may be suggested: a list of blocked words, as a user's rules change it. */
final class WordFilter implements Predicate<String> {
  private final WordRules rules;
  private final Blocklist blocked;

  WordFilter(Blocklist blocklist, WordRules rules) {
    this.rules = rules;
    Blocklist base = rules.blocksOffensive() ? blocklist : blocklist.withoutBuiltIn();
    blocked = base.blocking(rules.blocked()).allowing(rules.allowed());
  }

  @Override
  public boolean test(String word) {
    // Imported, pretokenized and older models can hold keys as words.
    return !blocked.blocks(word) && !rules.forgets(word) && !Secrets.isSecret(word);
  }
}
