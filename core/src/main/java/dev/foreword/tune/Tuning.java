package dev.foreword.tune;

import dev.foreword.evaluate.Estimate;
import dev.foreword.evaluate.Measures;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import java.util.List;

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

  /** How a candidate fared, in a few words for people; empty for one that is clearly worse. */
  public String verdict(Candidate candidate) {
    if (candidate.equals(chosen)) {
      return candidate.equals(best) ? "best, chosen" : "chosen";
    }
    return candidate.equals(best) ? "best" : candidate.isWithinNoise() ? "within noise" : "";
  }
}
