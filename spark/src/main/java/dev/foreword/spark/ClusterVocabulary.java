package dev.foreword.spark;

import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.train.NgramSettings;
import dev.foreword.internal.vocabulary.SortedSpellings;
import dev.foreword.internal.vocabulary.WordCounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Merges the segments' spellings on the executors, and brings the vocabulary to the driver. */
final class ClusterVocabulary {
  /** How many partitions one task merges. */
  private static final int FAN_IN = 32;

  private ClusterVocabulary() {}

  static WordCounts of(JavaRDD<byte[][]> spellings, NgramSettings settings, TaskBudget budget) {
    JavaRDD<byte[][]> merged = spellings.mapPartitions(parts -> merge(parts, budget));
    while (merged.getNumPartitions() > 1) {
      int fewer = (merged.getNumPartitions() + FAN_IN - 1) / FAN_IN;
      merged =
          merged
              .mapToPair(part -> new Tuple2<>(TaskContext.getPartitionId() / FAN_IN, part))
              .partitionBy(new HashPartitioner(fewer))
              .values()
              .mapPartitions(parts -> merge(parts, budget));
    }
    // A dataset may have no partition at all.
    Workspace heap = Workspace.unbounded();
    List<SortedSpellings> all = merged.collect().stream().map(part -> load(part, heap)).toList();
    return WordCounts.of(
        all.isEmpty() ? SortedSpellings.merge(all, heap) : all.get(0),
        CaseFolding.of(settings.text()));
  }

  private static Iterator<byte[][]> merge(Iterator<byte[][]> parts, TaskBudget budget) {
    Workspace workspace = budget.open();
    List<SortedSpellings> all = new ArrayList<>();
    parts.forEachRemaining(part -> all.add(load(part, workspace)));
    return Collections.singletonList(SortedSpellings.merge(all, workspace).pages().export())
        .iterator();
  }

  static SortedSpellings load(byte[][] pages, Workspace workspace) {
    return new SortedSpellings(Pages.of(workspace, pages));
  }
}
