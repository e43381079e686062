package dev.foreword.predict;

import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.model.format.ContextMatch;
import dev.foreword.model.format.ModelFile;
import dev.foreword.model.format.Vocabulary;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.ModelTokenSink;
import dev.foreword.text.token.Tokenizer;
import java.util.Arrays;

/** The end of a typed context as a model's ids, read the way the model's training text was. */
final class TypedContext extends ModelTokenSink {
  private final ModelFile model;
  private final Vocabulary vocabulary;
  private final Language language;
  private final boolean foldsCase;
  private final byte[] key = new byte[32];
  private final boolean atSentenceStart;
  private int[] ids = new int[12];
  private int size;

  TypedContext(ModelFile model, Language language, String text, int end) {
    super(model.info().text().tokens(), model.info().smoothing() != Smoothing.MLE);
    ModelInfo info = model.info();
    this.model = model;
    this.vocabulary = model.vocabulary();
    this.language = language;
    this.foldsCase = info.text().tokens() != TextSettings.Tokens.PRETOKENIZED;
    int start = Tokenizer.tailStart(text, end, info.order() - 1);
    char[] tail = new char[end - start];
    text.getChars(start, end, tail, 0);
    reserved(sentenceEdge());
    Tokenizer tokenizer = new Tokenizer(language, info.text().tokens(), this);
    tokenizer.read(tail, tail.length, false);
    atSentenceStart = foldsCase && tokenizer.atSentenceStart();
  }

  ContextMatch match() {
    return model.match(ids, 0, size);
  }

  /** Whether the next word takes a capital. */
  boolean atSentenceStart() {
    return atSentenceStart;
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    append(id(text, start, end, foldsCase));
  }

  @Override
  protected void nonWord(char[] text) {
    append(id(text, 0, text.length, false));
  }

  /** Nothing before a sentence's start or a gap is context. */
  @Override
  protected void reserved(int id) {
    if (id == sentenceEdge()) {
      size = 0;
    }
    append(id);
  }

  private void append(int id) {
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, size * 2);
    }
    ids[size++] = id;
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
