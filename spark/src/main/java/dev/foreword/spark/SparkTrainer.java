package dev.foreword.spark;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.count.ShardTotals;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.train.NgramSettings;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.internal.vocabulary.WordCounts;
import dev.foreword.model.ModelInfo;
import dev.foreword.train.Trainer;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/**
 * Trains on a Spark cluster, and writes the bytes that the {@link Trainer} would. It is immutable:
 * each setting returns a new one.
 *
 * <pre>{@code
 * Dataset<String> lines = spark.read().textFile("hdfs:///texts");
 * SparkTrainer.of(Trainer.create().maxSize(100_000_000)).train(lines, "hdfs:///models/en.fwm");
 * }</pre>
 */
public final class SparkTrainer {
  private final NgramSettings settings;

  /** 0 for the default share of an executor. */
  private final long memory;

  private final @Nullable String tempDir;
  private final Progress progress;

  private SparkTrainer(
      NgramSettings settings, long memory, @Nullable String tempDir, Progress progress) {
    this.settings = settings;
    this.memory = memory;
    this.tempDir = tempDir;
    this.progress = progress;
  }

  /** With the trainer's order, smoothing, text settings, maximum size and minimum count. */
  public static SparkTrainer of(Trainer trainer) {
    return new SparkTrainer(TrainerAccess.settings(trainer), 0, null, Progress.SILENT);
  }

  /** Each task's memory for working data. By default, its share of 40% of an executor's heap. */
  public SparkTrainer memory(long bytes) {
    if (bytes < MemoryBudget.MIN_BYTES) {
      throw new ForewordException(
          "A task's memory of %s bytes is too small; %s %sM or more."
              .formatted(bytes, Remedy.SET_MEMORY, MemoryBudget.MIN_BYTES / 1_000_000));
    }
    return new SparkTrainer(settings, bytes, tempDir, progress);
  }

  /** A folder on each executor for what does not fit, by default the executor's working folder. */
  public SparkTrainer tempDir(String folder) {
    return new SparkTrainer(settings, memory, folder, progress);
  }

  /** Is called, on the driver, when each stage starts. */
  public SparkTrainer progress(Progress progress) {
    return new SparkTrainer(settings, memory, tempDir, progress);
  }

  /**
   * Trains on the rows, each as a line of text, and writes the model. An earlier model at that path
   * is left whole if anything fails. The model is no more readable than the dataset's files.
   *
   * @param lines must give the same rows if Spark computes them again
   * @param model a path in one of Hadoop's file systems, which every executor can write to
   * @throws ForewordException if there are no words, or if the path cannot be written or holds
   *     something other than a model
   */
  public ModelInfo train(Dataset<String> lines, String model) {
    return train(ClusterText.of(lines), model);
  }

  ModelInfo train(ClusterText<?> text, String model) {
    JavaSparkContext spark = JavaSparkContext.fromSparkContext(text.partitions().context());
    try (ModelOutput output = new ModelOutput(model, text.files(), spark.hadoopConfiguration())) {
      TaskBudget budget =
          new TaskBudget(memory > 0 ? memory : TaskBudget.defaultBytes(spark), tempDir);
      JavaPairRDD<byte[][], byte[][]> segments =
          text.tokenize(settings, budget).persist(StorageLevel.DISK_ONLY());
      try {
        start("Reading");
        WordCounts words = ClusterVocabulary.of(segments.keys(), settings, budget);
        NgramSettings.requireWords(words.terms(), text::name);
        try (ClusterCounts counts = new ClusterCounts(spark, segments, words, settings, budget)) {
          start("Counting");
          ShardTotals totals = counts.totals();
          segments.unpersist(false);
          return write(spark, counts, words, totals, budget, output);
        }
      } finally {
        segments.unpersist(false);
      }
    } catch (Exception e) {
      // Spark throws its own checked exception, undeclared, around that of a task.
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof ForewordException refusal) {
          throw refusal;
        }
      }
      throw e;
    }
  }

  private ModelInfo write(
      JavaSparkContext spark,
      ClusterCounts counts,
      WordCounts words,
      ShardTotals totals,
      TaskBudget budget,
      ModelOutput output) {
    NgramCounts summary =
        NgramCounts.withoutShards(
            words, totals, settings.order(), settings.hasContinuationCounts());
    NgramSettings.Estimated estimated = settings.estimate(summary);
    long treeBytes = budget.bufferBytes(settings.threadBytes(summary));
    try (ClusterPasses passes =
        new ClusterPasses(
            spark,
            counts,
            estimated.estimator(),
            estimated.metadata(),
            treeBytes,
            output,
            this::start)) {
      ModelInfo model = settings.write(estimated.metadata(), words.frequencies(), passes);
      passes.commit();
      return model;
    }
  }

  private void start(String stage) {
    progress.update(stage, 0, -1);
  }
}
