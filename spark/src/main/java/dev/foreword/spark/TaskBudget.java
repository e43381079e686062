package dev.foreword.spark;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.spill.Workspace;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * The memory of each task, and the folder for what does not fit.
 *
 * @param folder null for the executor's own working folder
 */
record TaskBudget(long bytes, @Nullable String folder) implements Serializable {
  /** The share of an executor's heap that Spark leaves to a job's own data. */
  private static final double OWN_SHARE = 0.4;

  /** That share, divided among the tasks that run at once. */
  static long defaultBytes(JavaSparkContext spark) {
    SparkConf conf = spark.getConf();
    long heap =
        spark.isLocal()
            ? Runtime.getRuntime().maxMemory()
            : conf.getSizeAsMb("spark.executor.memory", "1g") << 20;
    int cores = spark.isLocal() ? spark.defaultParallelism() : executorCores(spark);
    int tasks = Math.max(1, cores / conf.getInt("spark.task.cpus", 1));
    return Math.max(MemoryBudget.MIN_BYTES, (long) (OWN_SHARE * (double) heap / tasks));
  }

  private static int executorCores(JavaSparkContext spark) {
    boolean takesAll = spark.master().startsWith("spark://");
    if (!takesAll || spark.getConf().contains("spark.executor.cores")) {
      return spark.getConf().getInt("spark.executor.cores", 1);
    }
    return spark
        .parallelize(List.of(0), 1)
        .map(any -> Runtime.getRuntime().availableProcessors())
        .first();
  }

  /** What is left for buffers beside tables of this size. Every machine gets the same answer. */
  long bufferBytes(long tableBytes) {
    return workspace(ScratchFile.defaultFolder()).allocateThreads(1, tableBytes).bufferBytes();
  }

  /** A workspace that is closed when the running task ends. */
  Workspace open() {
    Workspace workspace =
        workspace(Path.of(folder == null ? SparkFiles.getRootDirectory() : folder));
    atEndOfTask(workspace::close);
    return workspace;
  }

  static void atEndOfTask(Runnable action) {
    TaskCompletionListener listener = task -> action.run();
    TaskContext.get().addTaskCompletionListener(listener);
  }

  private Workspace workspace(Path in) {
    return new Workspace(
        bytes, in, enough -> new ForewordException("A task needs " + enough + " bytes of memory."));
  }
}
