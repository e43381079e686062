package dev.foreword.internal.model;

import dev.foreword.internal.lstm.Net;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The content of the tagged sections that follow the n-grams in a model file.
 *
 * @param rankerWeights the weights fitted to this model, by name; a missing one takes its default
 * @param net the LSTM, if the model has one
 */
public record ExtensionSections(Map<String, Float> rankerWeights, @Nullable Net net) {
  public static final ExtensionSections NONE = new ExtensionSections(Map.of(), null);

  /** Copies the map. */
  public ExtensionSections {
    rankerWeights = Map.copyOf(rankerWeights);
  }
}
