package dev.foreword.internal.lstm;

import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Token;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.Arrays;

/**
 * Turns text into a net's symbols, for training and for queries alike. A symbol is a row of the
 * vocabulary, and the case that the token was written in. One instance serves one thread.
 */
public final class SymbolSink extends ModelTokenSink {
  public static final int CASES = 4;

  private static final int PLAIN = 0;
  private static final int LEADING_CAPITAL = 1;
  private static final int CAPITAL = 2;
  private static final int ALL_CAPITALS = 3;

  private final NetVocabulary vocabulary;
  private final CaseFolding folding;
  private final Tokenizer tokenizer;
  private int[] symbols = new int[64];
  private int size;

  public SymbolSink(NetVocabulary vocabulary, Language language, TextSettings.Tokens tokens) {
    super(tokens, true);
    this.vocabulary = vocabulary;
    this.folding = new CaseFolding(language, tokens.foldsCase());
    this.tokenizer = new Tokenizer(language, tokens, this);
  }

  public static int row(int symbol) {
    return symbol / CASES;
  }

  public static int letterCase(int symbol) {
    return symbol % CASES;
  }

  /**
   * The symbols of the text before {@code end}. Each line starts with {@link NetVocabulary#LINE}.
   */
  public int[] read(char[] text, int end) {
    size = 0;
    add(NetVocabulary.LINE, PLAIN);
    tokenizer.read(text, end, false);
    return Arrays.copyOf(symbols, size);
  }

  /** The symbols, with those of one more token. */
  int[] extend(int[] before, Token token) {
    symbols = Arrays.copyOf(before, before.length + 1);
    size = before.length;
    token.sendTo(this);
    return Arrays.copyOf(symbols, size);
  }

  @Override
  public void word(char[] text, int start, int end, boolean leading) {
    String spelling = new String(text, start, end - start);
    int letterCase = PLAIN;
    if (Character.isUpperCase(text[start])) {
      boolean allCapitals = end - start > 1 && Character.isUpperCase(text[end - 1]);
      letterCase = allCapitals ? ALL_CAPITALS : leading ? LEADING_CAPITAL : CAPITAL;
    }
    String key = folding.key(spelling);
    add(vocabulary.wordRow(key, letterCase >= CAPITAL), letterCase);
  }

  @Override
  protected void nonWord(char[] key) {
    add(vocabulary.nonWordRow(new String(key)), PLAIN);
  }

  @Override
  protected void reserved(int id) {
    add(id == Term.BOUNDARY ? NetVocabulary.SENTENCE_END : NetVocabulary.OTHER_NON_WORD, PLAIN);
  }

  @Override
  public void endLine() {
    if (row(symbols[size - 1]) != NetVocabulary.LINE) {
      add(NetVocabulary.LINE, PLAIN);
    }
  }

  private void add(int row, int letterCase) {
    if (size == symbols.length) {
      symbols = Arrays.copyOf(symbols, 2 * size);
    }
    symbols[size++] = row * CASES + letterCase;
  }
}
