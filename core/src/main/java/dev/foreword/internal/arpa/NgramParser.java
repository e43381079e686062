package dev.foreword.internal.arpa;

import dev.foreword.internal.model.Layout;

/** Steps through a block's n-grams: a probability, n words, and perhaps a back-off weight. */
final class NgramParser {
  /** IRSTLM's rounding can take a probability of 1 a little past it. */
  private static final double MAX_LOG_PROBABILITY = 0.1;

  /** A model stores logarithms from minus this to this. */
  private static final int MAX_MAGNITUDE = 37;

  private final LineBlock block;
  private final char[] text;
  private final int[] starts = new int[Layout.MAX_ORDER];
  private final int[] ends = new int[Layout.MAX_ORDER];
  private final Log10Format numbers = new Log10Format();
  private double logProbability;
  private double logBackoff;
  private long line;

  NgramParser(LineBlock block) {
    this.block = block;
    this.text = block.text;
  }

  /** Parses the next n-gram, or returns false at the block's end. */
  boolean next() {
    while (block.start < block.end) {
      line = block.line++;
      int at = block.skipSpaces(block.start);
      boolean blank = LineBlock.isLineEnd(text[at]);
      block.start = block.nextLine(blank ? at : parse(at));
      if (!blank) {
        return true;
      }
    }
    return false;
  }

  double probability() {
    return Log10Format.power(Math.min(0, logProbability));
  }

  double logBackoff() {
    return logBackoff;
  }

  String word(int index) {
    return new String(text, starts[index], ends[index] - starts[index]);
  }

  /** What the table holds for a word. */
  int id(int index, TokenTable table) {
    int id = table.get(text, starts[index], ends[index]);
    if (id == TokenTable.ABSENT) {
      throw syntaxError(
          ArpaSyntaxException.quote(word(index))
              + " is not among the unigrams, which must list every word");
    }
    return id;
  }

  ArpaSyntaxException syntaxError(String fault) {
    return new ArpaSyntaxException(line, fault);
  }

  /** Returns the position of the line's end. */
  private int parse(int start) {
    logProbability = numbers.parse(text, start);
    if (!(logProbability <= MAX_LOG_PROBABILITY)) {
      throw syntaxError(
          field(start) + " is not a log probability, which is a number up to 0, such as -1.25");
    }
    requireStorable(logProbability, start);
    int at = numbers.end();
    for (int i = 0; i < block.n; i++) {
      at = readWord(i, block.skipSpaces(at));
    }
    at = block.skipSpaces(at);
    logBackoff = 0;
    if (!LineBlock.isLineEnd(text[at])) {
      logBackoff = numbers.parse(text, at);
      if (!(logBackoff < Double.POSITIVE_INFINITY)) {
        throw syntaxError(
            field(at)
                + " follows a "
                + block.n
                + "-gram, but is not a back-off weight, such as -0.25");
      }
      requireStorable(logBackoff, at);
      at = block.skipSpaces(numbers.end());
      if (!LineBlock.isLineEnd(text[at])) {
        throw syntaxError(
            field(at)
                + " follows a "
                + block.n
                + "-gram and its back-off weight, where the line should end");
      }
    }
    return at;
  }

  private void requireStorable(double logarithm, int start) {
    if (Math.abs(logarithm) > MAX_MAGNITUDE && logarithm > Log10Format.ZERO) {
      throw syntaxError(
          "%s is outside -%s to %s, the logarithms that a model stores; write %s for zero"
              .formatted(field(start), MAX_MAGNITUDE, MAX_MAGNITUDE, Log10Format.ZERO));
    }
  }

  private int readWord(int index, int start) {
    int at = start;
    while (!endsField(text[at])) {
      at++;
    }
    if (at == start) {
      throw syntaxError("a " + block.n + "-gram belongs here, but the line has too few words");
    }
    starts[index] = start;
    ends[index] = at;
    return at;
  }

  static boolean endsField(char c) {
    return c <= ' ' && (LineBlock.isSpace(c) || LineBlock.isLineEnd(c));
  }

  private String field(int start) {
    int end = start;
    while (!endsField(text[end])) {
      end++;
    }
    return ArpaSyntaxException.quote(new String(text, start, end - start));
  }
}
