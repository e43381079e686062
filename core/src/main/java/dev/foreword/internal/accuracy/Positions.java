package dev.foreword.internal.accuracy;

import dev.foreword.evaluate.Evaluator;
import java.util.function.BiConsumer;

/** The places at which an {@link Evaluator} asks for a word. It is no part of the API. */
public final class Positions {
  private Positions() {}

  /** Gives the text before each word of the line, and that word. */
  public static void forEach(String line, BiConsumer<String, String> visitor) {
    new Passage(line.concat("\n"), 0).visit(place -> visitor.accept(place.typed(), place.word()));
  }
}
