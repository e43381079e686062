package dev.foreword.evaluate;

import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.util.ArrayList;
import java.util.List;

/** Puts one passage to one predictor, and keeps how it did. */
final class Trial implements Passage.Visitor {
  private static final int SUGGESTIONS = 3;

  private final Predictor predictor;
  private final ChunkScorer.Result scores;
  private final List<Hits> lines = new ArrayList<>();
  private final Latencies latencies = new Latencies();
  private Hits openLine = Hits.NONE;

  Trial(Predictor predictor, ChunkScorer.Result scores) {
    this.predictor = predictor;
    this.scores = scores;
  }

  @Override
  public void position(String typed, String word) {
    long started = System.nanoTime();
    List<Suggestion> suggestions = predictor.next(typed, SUGGESTIONS);
    latencies.add(System.nanoTime() - started);
    String answer = Answers.fold(word);
    int rank = 0;
    while (rank < suggestions.size()
        && !Answers.fold(suggestions.get(rank).word()).equals(answer)) {
      rank++;
    }
    int found = rank < suggestions.size() ? 1 : 0;
    openLine = openLine.plus(new Hits(1, rank == 0 ? found : 0, found));
  }

  @Override
  public void endLine() {
    lines.add(openLine);
    openLine = Hits.NONE;
  }

  /** The lines that ended in the passage. The first may have begun in an earlier one. */
  List<Hits> lines() {
    return lines;
  }

  /** What follows the last line end. */
  Hits openLine() {
    return openLine;
  }

  Latencies latencies() {
    return latencies;
  }

  ChunkScorer.Result scores() {
    return scores;
  }
}
