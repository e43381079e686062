package dev.foreword.internal.profile;

import dev.foreword.internal.source.Source;
import dev.foreword.internal.source.SuggestionContext;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Token;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.function.Predicate;

/**
 * A user's own writing as a source of predictions. The caller holds the index's read lock for as
 * long as it uses a context.
 *
 * @param filter which words may be suggested
 */
public record ProfileSource(PhraseIndex index, CaseFolding folding, Predicate<String> filter)
    implements Source {

  @Override
  public SuggestionContext read(String text, int end) {
    int start = Tokenizer.tailStart(text, end, PhraseIndex.ORDER - 1);
    SuggestionContext context = start();
    for (Token token : Token.read(text, start, end, folding.language(), TextSettings.Tokens.ALL)) {
      context = context.extend(token);
    }
    return context;
  }

  @Override
  public SuggestionContext start() {
    int[] tokens = new int[PhraseIndex.ORDER - 1];
    tokens[0] = Term.BOUNDARY;
    return new ProfileContext(this, tokens);
  }
}
