package dev.foreword.tune;

import dev.foreword.evaluate.Estimate;
import dev.foreword.evaluate.Measures;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What tuning found.
 *
 * @param candidates each order from 1 to 6 under each smoothing
 * @param best the candidate with the highest top-3
 * @param chosen the smallest candidate within noise of the best
 * @param trainingWords the number of words that the candidates learned from
 * @param heldOut the lines that they were measured on
 * @param amounts the chosen settings on parts of the text, smallest first; empty unless asked for
 * @param model the model that was written: the chosen settings, trained on all the text
 */
public record Tuning(
    List<Candidate> candidates,
    Candidate best,
    Candidate chosen,
    long trainingWords,
    List<String> heldOut,
    List<Amount> amounts,
    ModelInfo model) {

  /** On fewer held-out words, a candidate that is a point behind can be within noise. */
  public static final int ENOUGH_HELD_OUT_WORDS = 5_000;

  /**
   * One order under one smoothing, trained without the held-out lines.
   *
   * @param bytes the size of that model, worked out from the counts
   * @param measures its figures on the held-out lines, but for keystrokes
   * @param gap its top-3 less that of the best, in points, on the same lines
   */
  public record Candidate(
      Smoothing smoothing, int order, long bytes, Measures measures, Estimate gap) {
    /** Whether the held-out lines cannot tell it from the best. */
    public boolean isWithinNoise() {
      return !gap.excludesZero();
    }
  }

  /**
   * The chosen settings, trained on a part of the text.
   *
   * @param words the length of that part
   * @param bytes the size of its model
   * @param measures its figures on the same held-out lines
   */
  public record Amount(long words, long bytes, Measures measures) {}

  /** Copies the lists. */
  public Tuning {
    candidates = List.copyOf(candidates);
    heldOut = List.copyOf(heldOut);
    amounts = List.copyOf(amounts);
  }

  /** Whether enough words were held out to tell the candidates apart. */
  public boolean hasEnoughText() {
    return chosen.measures().positions() >= ENOUGH_HELD_OUT_WORDS;
  }

  /** Says for people why the choice is unreliable, and what to do; empty if it is not. */
  public Optional<String> warning() {
    if (hasEnoughText()) {
      return Optional.empty();
    }
    long heldOutWords = chosen.measures().positions();
    // At most a tenth is held out.
    long wanted = 10L * ENOUGH_HELD_OUT_WORDS;
    String advice =
        trainingWords + heldOutWords > wanted
            ? "Hold out more words."
            : String.format(
                Locale.ROOT,
                "Tune on over %,d words in many lines, or train with the default settings.",
                wanted);
    return Optional.of(
        String.format(
            Locale.ROOT,
            "There is too little text to choose reliably: that takes %,d held-out words, and this"
                + " has %,d. %s",
            ENOUGH_HELD_OUT_WORDS,
            heldOutWords,
            advice));
  }

  /** How a candidate fared, in a few words for people; empty for one that is clearly worse. */
  public String verdict(Candidate candidate) {
    if (candidate.equals(chosen)) {
      return candidate.equals(best) ? "best, chosen" : "chosen";
    }
    return candidate.equals(best) ? "best" : candidate.isWithinNoise() ? "within noise" : "";
  }
}
