package dev.foreword.internal.accuracy;

import dev.foreword.internal.token.Characters;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Tokenizer;

/**
 * The words to predict in one chunk of text, with the context carried over from the chunk before.
 */
public final class Passage {
  /** More runs than any predictor looks back over. The limits keep a long line's cost linear. */
  private static final int CONTEXT_RUNS = 256;

  private static final int CONTEXT_CHARS = 8 * Tokenizer.MAX_RUN_LENGTH;

  /** Visits a passage's positions in order. */
  interface Visitor {
    void position(Position position);

    default void endLine() {}
  }

  private final String text;
  private final int carryOverLength;

  /** The carry-over is the {@link #tail} of the passage before. */
  public Passage(String carryOver, Chunk chunk) {
    this(carryOver.concat(new String(chunk.text(), 0, chunk.length())), carryOver.length());
  }

  Passage(String text, int carryOverLength) {
    this.text = text;
    this.carryOverLength = carryOverLength;
  }

  /** What the next passage needs of this one's last line, if that has not ended. */
  public String tail() {
    int limit = Math.max(0, text.length() - CONTEXT_CHARS);
    int start = text.length();
    for (int runs = 0; start > limit && runs <= CONTEXT_RUNS; start--) {
      char before = text.charAt(start - 1);
      if (Characters.isLineEnd(before)) {
        break;
      }
      if (start < text.length()
          && AnswerRules.separates(before)
          && !AnswerRules.separates(text.charAt(start))) {
        runs++;
      }
    }
    return text.substring(start);
  }

  /**
   * A run belongs to the passage that holds the white space after it.
   *
   * @return the keys that typing those runs takes: their composed characters, and a space between
   */
  long visit(Visitor visitor) {
    long keys = 0;
    int[] runStarts = new int[CONTEXT_RUNS];
    int runs = 0;
    int lineStart = 0;
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!AnswerRules.separates(c)) {
        continue;
      }
      if (at > start) {
        int oldest = runs < CONTEXT_RUNS ? lineStart : runStarts[runs % CONTEXT_RUNS];
        runStarts[runs++ % CONTEXT_RUNS] = start;
        if (at >= carryOverLength) {
          keys += visitRun(Math.max(oldest, start - CONTEXT_CHARS), start, at, visitor);
        }
      }
      start = at + 1;
      if (Characters.isLineEnd(c)) {
        visitor.endLine();
        lineStart = start;
        runs = 0;
      }
    }
    return keys;
  }

  private int visitRun(int contextStart, int start, int end, Visitor visitor) {
    boolean spaceFollows = !endsLine(end);
    String word = AnswerRules.word(text, start, end);
    if (word != null) {
      // The word's first character is the first of its kind in the run.
      String opening = text.substring(start, text.indexOf(word.codePointAt(0), start));
      String typed = text.substring(contextStart, start);
      visitor.position(new Position(typed, opening, AnswerRules.composed(word), spaceFollows));
    }
    String run = AnswerRules.composed(text.substring(start, end));
    return run.codePointCount(0, run.length()) + (spaceFollows ? 1 : 0);
  }

  /** Whether only white space is left of the line. */
  private boolean endsLine(int from) {
    for (int at = from; at < text.length() && AnswerRules.separates(text.charAt(at)); at++) {
      if (Characters.isLineEnd(text.charAt(at))) {
        return true;
      }
    }
    return false;
  }
}
