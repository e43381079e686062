package dev.foreword.internal.accuracy;

import dev.foreword.internal.score.ChunkScorer;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.util.ArrayList;
import java.util.List;

/** One predictor's hits, keystrokes and latencies on one passage. */
public final class PassageEvaluation implements Passage.Visitor {
  private static final int SUGGESTIONS = 3;

  private final Predictor predictor;
  private final boolean countsKeystrokes;
  private final ChunkScorer.Result scores;
  private final List<Hits> lines = new ArrayList<>();
  private final LatencyHistogram latencies = new LatencyHistogram();
  private Hits openLine = Hits.NONE;
  private long characters;
  private long keysSaved;

  public PassageEvaluation(
      Predictor predictor, boolean countsKeystrokes, ChunkScorer.Result scores) {
    this.predictor = predictor;
    this.countsKeystrokes = countsKeystrokes;
    this.scores = scores;
  }

  public PassageEvaluation run(Passage passage) {
    characters = passage.visit(this);
    return this;
  }

  @Override
  public void position(Position position) {
    long started = System.nanoTime();
    List<Suggestion> suggestions = predictor.next(position.typed(), SUGGESTIONS);
    latencies.add(System.nanoTime() - started);
    int rank = AnswerRules.rank(AnswerRules.fold(position.word()), suggestions);
    openLine = openLine.plus(new Hits(1, rank == 0 ? 1 : 0, rank >= 0 ? 1 : 0));
    if (countsKeystrokes) {
      keysSaved += Keystrokes.savedAt(position, predictor, suggestions, SUGGESTIONS);
    }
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

  Keystrokes keystrokes() {
    return countsKeystrokes ? new Keystrokes(characters, keysSaved) : Keystrokes.NONE;
  }

  LatencyHistogram latencies() {
    return latencies;
  }

  ChunkScorer.Result scores() {
    return scores;
  }
}
