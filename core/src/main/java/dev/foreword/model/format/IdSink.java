package dev.foreword.model.format;

import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.ModelTokenSink;
import dev.foreword.text.token.Term;
import dev.foreword.text.token.Tokenizer;

/** Turns tokens into one model's ids. One instance serves one thread. */
public abstract class IdSink extends ModelTokenSink {
  private final Vocabulary vocabulary;
  private final Language language;
  private final TextSettings.Tokens tokens;
  private final byte[] key = new byte[32];
  private RecentIds recent;
  private int sharedLookUps = 4096;

  /** {@code tokens} is the model's own setting, unless the text was split by another tool. */
  protected IdSink(ModelFile model, Language language, TextSettings.Tokens tokens) {
    super(tokens, model.info().smoothing() != Smoothing.MLE);
    this.vocabulary = model.vocabulary();
    this.recent = vocabulary.recentIds();
    this.language = language;
    this.tokens = tokens;
  }

  /** The next token, which may have one of the reserved ids. */
  protected abstract void token(int id);

  /** What the model knows of the tokens so far. Only a model with variants asks. */
  protected abstract ContextMatch match();

  /** A tokenizer that feeds this sink. */
  protected final Tokenizer newTokenizer() {
    return new Tokenizer(language, tokens, this);
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    boolean folds = tokens != TextSettings.Tokens.PRETOKENIZED;
    if (!folds && vocabulary.isTranslated()) {
      token(vocabulary.idOfToken(new String(text, start, end - start)));
      return;
    }
    int id = id(text, start, end, folds);
    if (vocabulary.sharesKeyWithNext(id)) {
      // A capital at the start of a sentence says nothing about the word.
      int exact =
          leading ? -1 : Variants.spelled(vocabulary, id, new String(text, start, end - start));
      id = exact >= 0 ? exact : Variants.likeliest(match(), id);
    }
    token(id);
  }

  @Override
  protected final void nonWord(char[] text) {
    int id = id(text, 0, text.length, false);
    if (id == Term.UNKNOWN && text[0] == '”' && vocabulary.isTranslated()) {
      id = vocabulary.id("“"); // what any quotation mark reads as when it stands alone
    }
    token(vocabulary.sharesKeyWithNext(id) ? Variants.likeliest(match(), id) : id);
  }

  @Override
  protected final void reserved(int id) {
    token(id);
  }

  private int id(char[] text, int start, int end, boolean folds) {
    int length = end - start;
    if (length <= key.length && language.foldsAsciiPlainly()) {
      int allBits = 0;
      for (int i = 0; i < length; i++) {
        char c = text[start + i];
        allBits |= c;
        key[i] = (byte) (folds && c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
      }
      if (allBits < 0x80) {
        return asciiId(length);
      }
    }
    String spelling = new String(text, start, length);
    return vocabulary.id(folds ? language.fold(spelling) : spelling);
  }

  /** A long text gets a cache of its own, so that threads do not fight over cache lines. */
  private int asciiId(int length) {
    if (sharedLookUps > 0 && --sharedLookUps == 0) {
      recent = new RecentIds(vocabulary);
    }
    return length <= RecentIds.MAX_LENGTH ? recent.id(key, length) : vocabulary.id(key, length);
  }
}
