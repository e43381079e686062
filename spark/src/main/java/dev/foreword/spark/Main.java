package dev.foreword.spark;

import dev.foreword.ForewordException;
import dev.foreword.cli.Converters;
import dev.foreword.cli.DecodingOptions;
import dev.foreword.cli.ErrorMessages;
import dev.foreword.cli.NgramOptions;
import dev.foreword.cli.TrainingReport;
import dev.foreword.cli.Units;
import dev.foreword.model.ModelInfo;
import dev.foreword.text.PassedOver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The job that {@code spark-submit} runs. */
@Command(
    name = "spark-submit foreword-spark.jar",
    description = "Learn a model from raw text, on a Spark cluster.",
    customSynopsis = "spark-submit foreword-spark.jar [OPTIONS] FILE... -o MODEL",
    sortOptions = false,
    footerHeading = "%nExample:%n",
    footer = "  spark-submit --master yarn foreword-spark.jar /texts --max-size 1G -o /en.fwm")
public final class Main {
  private static final int FAILURE = 1;
  private static final int WRONG_USAGE = 2;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A file, a folder or a pattern, in one of Hadoop's file systems.")
  private List<String> files;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      description = "Where to write the model: a place that all the machines share.")
  private String output;

  @Mixin private NgramOptions ngrams;

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description = "Inside folders, read only the files that match, such as 'en_US*'.")
  private List<String> globs = new ArrayList<>();

  @Mixin private DecodingOptions decoding;

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "Each task's memory (default: its share of 40%% of an executor's heap).")
  private @Nullable Long memory;

  @Option(
      names = "--temp-dir",
      paramLabel = "DIR",
      description =
          "A folder on each executor for what does not fit (default: its working folder).")
  private @Nullable String tempDir;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  private Main() {}

  public static void main(String[] args) {
    Main job = new Main();
    CommandLine parser = new CommandLine(job).setExpandAtFiles(false);
    try {
      parser.parseArgs(args);
      if (job.help) {
        System.out.print(parser.getUsageMessage(Ansi.OFF));
      } else {
        job.run();
      }
    } catch (ParameterException e) {
      System.err.println(ErrorMessages.wrongUsage(e));
      System.exit(WRONG_USAGE);
    } catch (ForewordException e) {
      System.err.println(ErrorMessages.oneLine(ErrorMessages.failure(e)));
      System.exit(FAILURE);
    }
  }

  private void run() {
    long started = System.nanoTime();
    SparkTrainer trainer = trainer();
    ShuffleMeter shuffled = new ShuffleMeter();
    LongAccumulator skipped;
    ModelInfo model;
    List<PassedOver> passedOver;
    try (JavaSparkContext spark =
        new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "Foreword"))) {
      spark.sc().addSparkListener(shuffled);
      skipped = spark.sc().longAccumulator("Invalid bytes skipped");
      InputFiles input = new InputFiles(spark, files, globs);
      model = trainer.train(input.text(decoding.decoding(), skipped), output);
      passedOver = input.passedOver();
    }
    ErrorMessages.unread(passedOver, skipped.sum()).forEach(System.err::println);
    TrainingReport.lines(model, output, System.nanoTime() - started).forEach(System.err::println);
    System.err.println("Shuffled " + Units.size(shuffled.bytes.get()) + ".");
  }

  private SparkTrainer trainer() {
    SparkTrainer trainer =
        SparkTrainer.of(ngrams.trainer())
            .progress((stage, done, total) -> System.err.println(stage + "..."));
    trainer = memory == null ? trainer : trainer.memory(memory);
    return tempDir == null ? trainer : trainer.tempDir(tempDir);
  }

  private static final class ShuffleMeter extends SparkListener {
    final AtomicLong bytes = new AtomicLong();

    @Override
    public void onTaskEnd(SparkListenerTaskEnd task) {
      // A task that was lost with its executor has none.
      if (task.taskMetrics() != null) {
        bytes.addAndGet(task.taskMetrics().shuffleWriteMetrics().bytesWritten());
      }
    }
  }
}
