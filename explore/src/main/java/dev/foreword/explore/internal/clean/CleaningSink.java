package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.internal.token.TokenClass;
import dev.foreword.internal.token.TokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.internal.vocabulary.SpellingQueue;
import dev.foreword.text.TextSettings;

/** Maps one thread's tokens to terms and gaps, the same way for printing and for counting. */
public abstract class CleaningSink implements TokenSink {
  private static final int REMOVED = -1;
  private static final int SENTENCE_END = -2;
  private static final int LINE_END = -3;

  final CleanedSpellings spellings;
  private final Cleaning cleaning;
  private final boolean keepsPunctuation;
  private final boolean joinsGaps;
  private final char[] mark = new char[1];

  /** Tokens removed by their class alone, whose spellings are not worth storing. */
  private final StepTotals removedClasses = new StepTotals();

  /**
   * Words are looked up in batches, so their ids are buffered here, with the events between them.
   */
  private final int[] pending = new int[1 << 10];

  private final SpellingQueue words;
  private int size;

  CleaningSink(Cleaning cleaning, CleanedSpellings spellings) {
    this.cleaning = cleaning;
    this.spellings = spellings;
    this.words = spellings.newQueue(pending);
    this.keepsPunctuation = !cleaning.takes(Step.PUNCTUATION);
    this.joinsGaps = cleaning.joinsGaps();
  }

  /** A token that is kept, by its id in {@link #spellings}. */
  abstract void term(int id);

  /** A place that no n-gram may cross. */
  abstract void gap();

  abstract void sentenceEnd();

  void lineEnd() {}

  @Override
  public final void word(char[] text, int start, int end, boolean leading) {
    words.add(text, start, end, false, size);
    advance();
  }

  @Override
  public final void endSentence() {
    enqueue(SENTENCE_END);
  }

  @Override
  public final void endLine() {
    enqueue(LINE_END);
  }

  private void enqueue(int event) {
    pending[size] = event;
    advance();
  }

  private void advance() {
    if (++size == pending.length) {
      flush();
    }
  }

  /** Passes on all that is buffered. */
  final void flush() {
    spellings.flush(words);
    for (int i = 0; i < size; i++) {
      int id = pending[i];
      if (id >= 0) {
        termOrGap(id);
      } else if (id == SENTENCE_END) {
        sentenceEnd();
      } else if (id == LINE_END) {
        lineEnd();
      } else {
        removed();
      }
    }
    size = 0;
  }

  @Override
  public final void punctuation(char standard) {
    if (keepsPunctuation) {
      flush();
      mark[0] = standard;
      int id = spellings.addNonWord(mark, 0, 1);
      if (spellings.isKept(id)) {
        term(id);
      }
    } else {
      removedClasses.add(Step.PUNCTUATION, 1);
    }
  }

  @Override
  public final void classed(TokenClass kind, char[] text, int start, int end) {
    Step step = stepFor(kind);
    // A marker such as <s> is a token like any other here, as there is no model to confuse.
    boolean isMarker =
        cleaning.text().tokens() == TextSettings.Tokens.PRETOKENIZED
            && end - start <= Tokenizer.MAX_WORD_LENGTH;
    if (isMarker || !cleaning.takes(step)) {
      flush();
      termOrGap(spellings.addNonWord(text, start, end));
    } else {
      removedClasses.add(step, 1);
      enqueue(REMOVED);
    }
  }

  private static Step stepFor(TokenClass kind) {
    return switch (kind) {
      case NUMBER -> Step.NUMBERS;
      case URL, EMAIL -> Step.URLS;
      case NAME, TAG -> Step.HASHTAGS;
      case EMOJI -> Step.EMOJI;
      case SECRET, UNKNOWN -> Step.OVERLONG;
    };
  }

  void termOrGap(int id) {
    if (spellings.isKept(id)) {
      term(id);
    } else {
      removed();
    }
  }

  private void removed() {
    if (!joinsGaps) {
      gap();
    }
  }

  final StepTotals removedClasses() {
    return removedClasses;
  }
}
