package dev.foreword.model.format;

import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.ModelTokenSink;
import dev.foreword.text.token.Tokenizer;

/** Turns tokens into one model's ids. One instance serves one thread. */
public abstract class IdSink extends ModelTokenSink {
  private final Vocabulary vocabulary;
  private final Language language;
  private final TextSettings.Tokens tokens;
  private final byte[] key = new byte[32];

  /** {@code tokens} is the model's own setting, unless the text was split by another tool. */
  protected IdSink(ModelFile model, Language language, TextSettings.Tokens tokens) {
    super(tokens, model.info().smoothing() != Smoothing.MLE);
    this.vocabulary = model.vocabulary();
    this.language = language;
    this.tokens = tokens;
  }

  /** The next token, which may have one of the reserved ids. */
  protected abstract void token(int id);

  /** A tokenizer that feeds this sink. */
  protected final Tokenizer newTokenizer() {
    return new Tokenizer(language, tokens, this);
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    token(id(text, start, end, tokens != TextSettings.Tokens.PRETOKENIZED));
  }

  @Override
  protected final void nonWord(char[] text) {
    token(id(text, 0, text.length, false));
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
        return vocabulary.id(key, length);
      }
    }
    String spelling = new String(text, start, length);
    return vocabulary.id(folds ? language.fold(spelling) : spelling);
  }
}
