package dev.foreword.neural;

import dev.foreword.evaluate.Estimate;
import dev.foreword.model.ModelInfo;
import java.util.Optional;

/**
 * The result of training a neural part. A model was written in every case.
 *
 * @param model the facts about that model
 * @param outcome whether it has the neural part, or why not
 * @param gain the points of top-3 accuracy that the part added on held-out lines, if it was
 *     validated
 * @param displacedNgrams how many more n-grams the size limit would hold with no neural part
 */
public record NeuralTraining(
    ModelInfo model, Outcome outcome, Optional<Estimate> gain, long displacedNgrams) {
  /** In all cases but the first, the model is the one that the n-gram trainer alone would write. */
  public enum Outcome {
    /** The model has a neural part. */
    KEPT,
    /** Its gain on held-out lines could be noise, or was a loss. */
    NO_GAIN,
    /** There are too few different lines or words to hold any out. */
    TOO_LITTLE_TEXT,
    /** The size limit leaves no room for one. */
    NO_ROOM,
    /** The time ran out before its first step. */
    NO_TIME,
    /** The training was stopped before then. */
    STOPPED
  }
}
