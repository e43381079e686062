package dev.foreword.internal.accuracy;

import java.util.function.BiConsumer;

/** The positions at which evaluation asks for a word. */
public final class Positions {
  private Positions() {}

  /** Gives the text before each word of the line, and that word. */
  public static void forEach(String line, BiConsumer<String, String> visitor) {
    new Passage(line.concat("\n"), 0)
        .visit(position -> visitor.accept(position.typed(), position.word()));
  }
}
