package dev.foreword.neural.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.holdout.HeldOutLines;
import dev.foreword.internal.holdout.LineHasher;
import dev.foreword.internal.holdout.LineSample;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A corpus, split into held-out lines and short training passages of whole lines. */
public final class TrainingData {
  private static final int MIN_PASSAGE_BYTES = 1500;

  /** A larger text has longer passages, so that their index stays small. */
  private static final int MAX_PASSAGES = 1 << 20;

  private final CorpusCopy copy;
  private final HeldOutLines heldOut;
  private final long[] starts;
  private final int[] lengths;
  private long words;

  public TrainingData(CorpusCopy copy, TextSettings settings, int heldOutWords) {
    this.copy = copy;
    LineHasher hasher = new LineHasher(settings);
    LineSample sample = new LineSample(heldOutWords);
    LineSpan.forEach(
        copy,
        span -> {
          String line = span.text();
          long hash = hasher.hash(line);
          if (hasher.words() > 0 && sample.wants(hash)) {
            sample.add(hash, line, hasher.words());
          }
        });
    heldOut = sample.heldOut();

    long passageBytes = Math.max(MIN_PASSAGE_BYTES, copy.size() / MAX_PASSAGES);
    LongStream.Builder passageStarts = LongStream.builder();
    IntStream.Builder passageLengths = IntStream.builder();
    int[] open = {0};
    LineSpan.forEach(
        copy,
        span -> {
          boolean kept = !heldOut.contains(hasher.hash(span.text()));
          if (kept) {
            if (open[0] == 0) {
              passageStarts.add(span.start);
            }
            open[0] += span.length;
            words += hasher.words();
          }
          boolean isLast = span.start + span.length == copy.size();
          if (open[0] > 0 && (!kept || isLast || open[0] >= passageBytes)) {
            passageLengths.add(open[0]);
            open[0] = 0;
          }
        });
    starts = passageStarts.build().toArray();
    lengths = passageLengths.build().toArray();
  }

  public List<String> heldOut() {
    return heldOut.lines();
  }

  int count() {
    return starts.length;
  }

  /** How many words the passages hold. */
  public long words() {
    return words;
  }

  /** Any thread may call this. */
  char[] text(int passage) {
    return new String(copy.read(starts[passage], lengths[passage]), UTF_8).toCharArray();
  }

  /** The passages' indexes, in a random order. */
  int[] shuffled(SplittableRandom random) {
    int[] order = new int[count()];
    for (int passage = 0; passage < order.length; passage++) {
      int other = random.nextInt(passage + 1);
      order[passage] = order[other];
      order[other] = passage;
    }
    return order;
  }

  /** All the passages in order, to be read once. */
  public Corpus corpus() {
    return copy.corpus(count(), passage -> copy.read(starts[passage], lengths[passage]));
  }
}
