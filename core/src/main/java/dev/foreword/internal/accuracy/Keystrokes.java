package dev.foreword.internal.accuracy;

import dev.foreword.internal.token.Tokenizer;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.util.List;

/**
 * The key presses that suggestions save someone who types without a typo, and who takes a word as
 * soon as it is among them, in any case.
 *
 * <p>Taking a word costs one key and adds the space after it. Punctuation is typed, and goes before
 * that space, as on a phone.
 *
 * @param characters the composed code points of the text, with each run of white space as one space
 * @param saved how many fewer keys than that were pressed
 */
public record Keystrokes(long characters, long saved) {
  public static final Keystrokes NONE = new Keystrokes(0, 0);

  /** Types one line, with {@code k} suggestions shown. */
  public static Keystrokes ofLine(Predictor predictor, String line, int k) {
    Passage passage = new Passage(line.concat("\n"), 0);
    long[] saved = {0};
    long characters =
        passage.visit(
            position ->
                saved[0] += savedAt(position, predictor, predictor.next(position.typed(), k), k));
    return new Keystrokes(characters, saved[0]);
  }

  /**
   * The keys saved on one word, given the suggestions shown before it and any opening punctuation.
   */
  static int savedAt(Position position, Predictor predictor, List<Suggestion> first, int k) {
    String word = position.word();
    if (word.length() > Tokenizer.MAX_WORD_LENGTH) {
      return 0;
    }
    String answer = AnswerRules.fold(word);
    String context = position.typed().concat(position.opening());
    for (int typed = 0; typed < word.length(); typed = word.offsetByCodePoints(typed, 1)) {
      List<Suggestion> shown =
          typed == 0 && position.opening().isEmpty()
              ? first
              : predictor.complete(context.concat(word.substring(0, typed)), k);
      if (AnswerRules.rank(answer, shown) >= 0) {
        return word.codePointCount(typed, word.length()) - (position.spaceFollows() ? 0 : 1);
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
