package dev.foreword.evaluate;

import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.text.token.Tokenizer;

/**
 * The key presses that suggestions save someone who types without a slip, and who takes a word as
 * soon as it is among them, in any case.
 *
 * <p>Taking a word costs one key and adds the space after it. Punctuation is typed, and goes before
 * that space, as on a phone.
 *
 * @param characters the length of the text in code points, without line ends
 * @param saved how many fewer keys than that were pressed
 */
public record Keystrokes(long characters, long saved) {
  public static final Keystrokes NONE = new Keystrokes(0, 0);

  /** The predictor sees no more of a line than this, so that a long one takes linear time. */
  private static final int CONTEXT_CHARS = 4096;

  /** Types one line, with {@code k} suggestions on show. */
  public static Keystrokes ofLine(Predictor predictor, String line, int k) {
    long saved = 0;
    for (int start = 0, end = 0; start < line.length(); start = end + 1) {
      end = start;
      while (end < line.length() && !Answers.separates(line.charAt(end))) {
        end++;
      }
      String word = Answers.word(line, start, end);
      if (word != null && word.length() <= Tokenizer.MAX_WORD_LENGTH) {
        String context =
            line.substring(Math.max(0, start - CONTEXT_CHARS), line.indexOf(word, start));
        int space = end < line.length() && line.charAt(end) == ' ' ? 1 : 0;
        saved += Math.max(0, lettersSpared(predictor, context, word, k) + space - 1);
      }
    }
    return new Keystrokes(line.codePointCount(0, line.length()), saved);
  }

  private static int lettersSpared(Predictor predictor, String context, String word, int k) {
    String wanted = Answers.fold(word);
    for (int typed = 0; typed < word.length(); typed = word.offsetByCodePoints(typed, 1)) {
      for (Suggestion suggestion : predictor.complete(context + word.substring(0, typed), k)) {
        if (Answers.fold(suggestion.word()).equals(wanted)) {
          return word.codePointCount(typed, word.length());
        }
      }
    }
    return 0;
  }

  public Keystrokes plus(Keystrokes other) {
    return new Keystrokes(characters + other.characters, saved + other.saved);
  }

  /** The keys saved, in percent of all characters. */
  public double percent() {
    return characters == 0 ? 0 : 100.0 * saved / characters;
  }
}
