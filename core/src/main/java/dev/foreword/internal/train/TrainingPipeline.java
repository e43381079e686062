package dev.foreword.internal.train;

import dev.foreword.Progress;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.estimate.EstimatedCounts;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.prune.ThreadedPasses;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.vocabulary.SegmentReader;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.internal.write.ModelEncoder;
import dev.foreword.model.ModelInfo;
import dev.foreword.text.Corpus;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Runs the stages of training on threads: tokenize, count, then estimate, prune and write. */
public record TrainingPipeline(
    NgramSettings settings, int threads, MemoryBudget budget, Progress progress) {
  /** Runs every stage, and replaces what the channel holds with the model. */
  public ModelInfo write(Corpus corpus, FileChannel channel, Path usualTempDir) {
    try (Workspace workspace =
        budget.open(
            () -> TextFile.likelySize(CorpusAccess.files(corpus)),
            () -> TextFile.unpackingBytes(CorpusAccess.files(corpus)),
            usualTempDir)) {
      return workspace.run(() -> train(corpus, channel, workspace));
    }
  }

  private ModelInfo train(Corpus corpus, FileChannel channel, Workspace workspace) {
    NgramCounts counts = count(corpus, workspace);
    counts.reserve(settings.threadBytes(counts));
    return write(counts, channel);
  }

  private NgramCounts count(Corpus corpus, Workspace workspace) {
    try (TokenizedCorpus tokens =
        TokenizedCorpus.read(
            corpus,
            SegmentReader.forModel(settings.text(), settings.marksSentences()),
            settings,
            workspace,
            threads,
            progress)) {
      NgramSettings.requireWords(
          tokens.terms(), () -> TextFile.describe(CorpusAccess.files(corpus)));
      return count(tokens);
    }
  }

  /** The counting stage alone. */
  public NgramCounts count(TokenizedCorpus tokens) {
    return NgramCounts.of(
        tokens, settings.order(), settings.hasContinuationCounts(), threads, progress);
  }

  /** Estimates, prunes and writes the counts, in place of what the channel holds. */
  public ModelInfo write(NgramCounts counts, FileChannel channel) {
    Workspace workspace = counts.workspace();
    Workspace.ThreadAllocation crew =
        workspace.allocateThreads(threads, settings.threadBytes(counts));
    // Half of each buffer is for the queue to the file, and half for the contexts being pruned.
    long half = crew.bufferBytes() / 2;
    long queueBytes = Math.min(half * crew.threads(), ModelEncoder.USUAL_QUEUE_BYTES);
    ModelEncoder encoder = new ModelEncoder(channel, crew.threads(), progress, queueBytes);
    NgramSettings.Estimated estimated = settings.estimate(counts);
    ContextSource source =
        new EstimatedCounts(counts.shards(), estimated.estimator(), estimated.metadata());
    return settings.write(
        source.metadata(),
        counts.frequencies(),
        new ThreadedPasses(source, encoder, half, workspace));
  }
}
