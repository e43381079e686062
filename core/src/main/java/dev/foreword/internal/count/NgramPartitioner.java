package dev.foreword.internal.count;

import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenBlock;
import java.util.stream.Stream;

/** Partitions one thread's n-grams by shard, buffering one page for each. */
final class NgramPartitioner {
  private final RecordFormat format;
  private final int[] targetOfWord;
  private final Pages[] targets;
  private final byte[][] pages;
  private final int[] lengths;

  /** A word with the target -1 is skipped. Threads may share the targets. */
  NgramPartitioner(RecordFormat format, int[] targetOfWord, Pages[] targets) {
    this.format = format;
    this.targetOfWord = targetOfWord;
    this.targets = targets;
    pages = new byte[targets.length][0];
    lengths = new int[targets.length];
  }

  static Pages[] newTargets(int count, Workspace workspace) {
    return Stream.generate(() -> new Pages(workspace)).limit(count).toArray(Pages[]::new);
  }

  /** How many targets there is room for. With more shards, the n-grams are read again. */
  static int maxTargets(long bufferBytes, Workspace workspace) {
    return (int) Math.max(2, Math.min(1 << 20, bufferBytes / workspace.pageBytes()));
  }

  /** Sends each n-gram of the block by the last word of its context. */
  void addAll(TokenBlock block) {
    int[] tokens = block.tokens();
    for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
      int target = targetOfWord[tokens[at - 1]];
      if (target >= 0 && tokens[at] != Term.GAP) {
        int record = allocateRecord(target);
        byte[] page = pages[target];
        for (int field = 0; field < format.order(); field++) {
          format.set(page, record, field, tokens[at - field]);
        }
      }
    }
  }

  /** Partitions the records of a page by one of their fields, and renumbers their followers. */
  void addAll(byte[] source, int length, int keyField, int[] newFollowers) {
    for (int from = 0; from < length; from += format.bytes()) {
      int target = targetOfWord[format.get(source, from, keyField)];
      if (target >= 0) {
        int record = allocateRecord(target);
        byte[] page = pages[target];
        format.set(page, record, 0, newFollowers[format.get(source, from, 0)]);
        for (int field = 1; field < format.order(); field++) {
          format.set(page, record, field, format.get(source, from, field));
        }
      }
    }
  }

  private int allocateRecord(int target) {
    if (lengths[target] + format.bytes() + Pages.PADDING > pages[target].length) {
      flushPage(target);
    }
    int record = lengths[target];
    lengths[target] = record + format.bytes();
    return record;
  }

  private void flushPage(int target) {
    pages[target] =
        lengths[target] == 0
            ? targets[target].newPage()
            : targets[target].add(pages[target], lengths[target]);
    lengths[target] = 0;
  }

  /** Flushes the pages that are partly filled. */
  void flush() {
    for (int target = 0; target < targets.length; target++) {
      if (lengths[target] > 0) {
        flushPage(target);
      }
    }
  }
}
