package dev.foreword.internal.gridsearch;

import dev.foreword.internal.accuracy.Positions;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.rank.ModelSource;
import dev.foreword.internal.rank.RankerModel;
import dev.foreword.internal.rank.RankerTrainer;
import dev.foreword.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Fits the ranker to a model, on lines that the model has not seen. */
public final class RankerTuning {
  /** The most that one shortlisted word takes in an example. */
  private static final int CANDIDATE_BYTES = 120;

  private RankerTuning() {}

  /**
   * The weights by name, in the order that a model file stores them, for any number of threads.
   *
   * @param bytes about how much memory to take; if that is too little for all words, they are
   *     sampled
   */
  public static Map<String, Float> fit(Model model, List<String> lines, long bytes, int threads) {
    ModelSource source = new ModelSource(new RankerModel(model), true, word -> true);
    long[] candidates = {0};
    for (String line : lines) {
      Positions.forEach(line, (text, word) -> candidates[0] += RankerTrainer.size(source, text));
    }
    double share = (double) bytes / CANDIDATE_BYTES / candidates[0];
    List<List<RankerTrainer.Example>> byLine =
        Stream.<List<RankerTrainer.Example>>generate(ArrayList::new).limit(lines.size()).toList();
    Workers.forEach(
        threads,
        lines.size(),
        () -> source,
        (shared, line) -> {
          SplittableRandom random = new SplittableRandom(line);
          Positions.forEach(
              lines.get(line),
              (text, word) -> {
                if (random.nextDouble() < share) {
                  byLine.get(line).add(RankerTrainer.example(shared, text, word));
                }
              });
        });
    return RankerTrainer.weights(byLine.stream().flatMap(List::stream).toList());
  }
}
