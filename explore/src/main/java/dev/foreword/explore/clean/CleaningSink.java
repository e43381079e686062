package dev.foreword.explore.clean;

import dev.foreword.text.TextSettings;
import dev.foreword.text.token.TokenClass;
import dev.foreword.text.token.TokenSink;
import dev.foreword.text.token.Tokenizer;

/** Narrows one thread's tokens to terms and gaps, the same way for printing and for counting. */
abstract class CleaningSink implements TokenSink {
  final Lexicon lexicon;
  private final Cleaning cleaning;
  private final boolean keepsPunctuation;
  private final boolean joinsGaps;
  private final char[] mark = new char[1];

  /** Tokens removed by their class alone, which would only swell the lexicon. */
  private final StepTotals removedClasses = new StepTotals();

  CleaningSink(Cleaning cleaning, Lexicon lexicon) {
    this.cleaning = cleaning;
    this.lexicon = lexicon;
    this.keepsPunctuation = !cleaning.takes(Step.PUNCTUATION);
    this.joinsGaps = cleaning.joinsGaps();
  }

  /** A token that is kept, by its id in the lexicon. */
  abstract void term(int id);

  /** A place that no n-gram may cross. */
  abstract void gap();

  @Override
  public final void word(char[] text, int start, int end, boolean leading) {
    termOrGap(lexicon.word(text, start, end));
  }

  @Override
  public final void punctuation(char standard) {
    if (keepsPunctuation) {
      mark[0] = standard;
      int id = lexicon.other(mark, 0, 1);
      if (lexicon.isKept(id)) {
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
      termOrGap(lexicon.other(text, start, end));
    } else {
      removedClasses.add(step, 1);
      removed();
    }
  }

  private static Step stepFor(TokenClass kind) {
    return switch (kind) {
      case NUMBER -> Step.NUMBERS;
      case URL, EMAIL -> Step.URLS;
      case NAME, TAG -> Step.HASHTAGS;
      case EMOJI -> Step.EMOJI;
      case UNKNOWN -> Step.OVERLONG;
    };
  }

  private void termOrGap(int id) {
    if (lexicon.isKept(id)) {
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
