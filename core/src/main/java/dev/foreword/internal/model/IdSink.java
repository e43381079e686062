package dev.foreword.internal.model;

import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;

/** Turns tokens into one model's ids. One instance serves one thread. */
public abstract class IdSink extends ModelTokenSink {
  /** A long text gets a larger cache of its own, to avoid contention for cache lines. */
  private static final int OWN_CACHE_BITS = 17;

  private static final int SHARED_LOOK_UPS = 1 << 14;

  private final Vocabulary vocabulary;
  private final CaseFolding folding;
  private final CaseFolding noFolding;
  private final TextSettings.Tokens tokens;
  private TokenIdCache cache;
  private int sharedLookUps = SHARED_LOOK_UPS;

  /** {@code tokens} is the model's own setting, unless the text was split by another tool. */
  protected IdSink(ModelFile model, Language language, TextSettings.Tokens tokens) {
    super(tokens, SmoothingRules.of(model.info().smoothing()).marksSentences());
    this.vocabulary = model.vocabulary();
    this.cache = vocabulary.sharedCache();
    this.folding = new CaseFolding(language, tokens.foldsCase());
    this.noFolding = new CaseFolding(language, false);
    this.tokens = tokens;
  }

  /** The next token, which may have one of the reserved ids. */
  protected abstract void token(int id);

  /** The context of the tokens so far. It is needed only to choose among case variants. */
  protected abstract ContextMatch match();

  /** A tokenizer that feeds this sink. */
  protected final Tokenizer newTokenizer() {
    return new Tokenizer(folding.language(), tokens, this);
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    if (!folding.foldsCase() && vocabulary.hasForeignTokens()) {
      token(vocabulary.idOfToken(new String(text, start, end - start)));
      return;
    }
    int id = id(text, start, end, folding);
    if (vocabulary.sharesKeyWithNext(id)) {
      // A capital at the start of a sentence says nothing about the word.
      int exact =
          leading ? -1 : CaseVariants.spelled(vocabulary, id, new String(text, start, end - start));
      id = exact >= 0 ? exact : CaseVariants.likeliest(match(), id);
    }
    token(id);
  }

  @Override
  protected final void nonWord(char[] text) {
    int id = id(text, 0, text.length, noFolding);
    if (id == Term.UNKNOWN && text[0] == '”' && vocabulary.hasForeignTokens()) {
      id = vocabulary.id("“"); // what any quotation mark reads as when it stands alone
    }
    token(vocabulary.sharesKeyWithNext(id) ? CaseVariants.likeliest(match(), id) : id);
  }

  @Override
  protected final void reserved(int id) {
    token(id);
  }

  private int id(char[] text, int start, int end, CaseFolding rule) {
    if (sharedLookUps > 0 && --sharedLookUps == 0) {
      cache = new TokenIdCache(vocabulary, OWN_CACHE_BITS);
    }
    return cache.id(text, start, end, rule);
  }
}
