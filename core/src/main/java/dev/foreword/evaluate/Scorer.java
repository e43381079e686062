package dev.foreword.evaluate;

import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.parallel.ReorderBuffer;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.score.ChunkScorer;
import dev.foreword.internal.score.LineJoiner;
import dev.foreword.internal.token.Chunk;
import dev.foreword.model.Model;
import dev.foreword.text.Corpus;
import java.util.List;
import java.util.function.Consumer;

/**
 * Says how likely a model finds each line of a text. A scorer is immutable.
 *
 * <pre>{@code
 * double log10 = Scorer.of(model).score("Thanks for the follow.").log10();
 * }</pre>
 *
 * <p>Where the model's smoothing {@linkplain dev.foreword.model.Smoothing#isNormalised is not
 * normalised}, the results are sums of log10 scores, which are not probabilities.
 */
public final class Scorer {
  private final Model model;
  private final boolean pretokenized;
  private final int threads;

  private Scorer(Model model, boolean pretokenized, int threads) {
    this.model = model;
    this.pretokenized = pretokenized;
    this.threads = threads;
  }

  /** A scorer that reads text the way the model's training text was read, on all cores. */
  public static Scorer of(Model model) {
    return new Scorer(model, false, Runtime.getRuntime().availableProcessors());
  }

  /** Whether each line is one sentence, whose tokens are looked up exactly as they stand. */
  public Scorer pretokenized(boolean pretokenized) {
    return new Scorer(model, pretokenized, threads);
  }

  /** The most threads to use, from 1 to 1,024. */
  public Scorer threads(int threads) {
    return new Scorer(model, pretokenized, Workers.checkThreads(threads));
  }

  /** The score of a short text, on the calling thread. Its end also ends a sentence. */
  public TextScore score(String text) {
    char[] chars = text.concat("\n").toCharArray();
    List<TextScore> lines =
        new ChunkScorer(ModelAccess.file(model), pretokenized).score(chars, chars.length).lines();
    return lines.stream().reduce(TextScore.EMPTY, TextScore::plus);
  }

  /**
   * Scores every line, empty ones too, in memory that does not grow with the text.
   *
   * @param listener receives the lines in order, a batch at a time, from any of the threads. No
   *     whole line waits for more input.
   * @throws dev.foreword.ForewordException if the text cannot be read
   */
  public void score(Corpus corpus, Consumer<List<TextScore>> listener) {
    ModelFile file = ModelAccess.file(model);
    LineJoiner joiner = new LineJoiner(file);
    ReorderBuffer<ChunkScorer.Result> inOrder =
        new ReorderBuffer<>(2 * threads, result -> listener.accept(joiner.add(result)));
    try (Chunker chunker = Chunker.interactive(corpus)) {
      Workers.run(
          chunker.usefulThreads(threads),
          () -> {
            ChunkScorer scorer = new ChunkScorer(file, pretokenized);
            for (Chunk chunk = new Chunk(); chunker.next(chunk); ) {
              inOrder.put(chunk.number(), scorer.score(chunk));
            }
            return scorer;
          });
    }
  }
}
