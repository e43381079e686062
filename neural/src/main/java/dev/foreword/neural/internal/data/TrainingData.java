package dev.foreword.neural.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.holdout.HeldOutLines;
import dev.foreword.internal.holdout.LineHasher;
import dev.foreword.internal.holdout.LineSample;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A corpus, split into held-out lines and short training passages of whole lines. */
public final class TrainingData {
  private static final int MIN_PASSAGE_BYTES = 1500;

  /** A larger text has longer passages, so that their index stays small. */
  private static final int MAX_PASSAGES = 1 << 20;

  /** Each thread scans the whole copy for line ends, so more would gain little. */
  private static final int MAX_THREADS = 4;

  private final CorpusCopy copy;
  private final HeldOutLines heldOut;
  private final long[] starts;
  private final int[] lengths;
  private long words;

  /** One thread's share of the search for held-out lines. */
  private static final class Sampling {
    final LineSample sample;

    /** The {@link LineSpan#slot} of each line that the sample took. No other can be held out. */
    final BitSet candidates = new BitSet();

    long words;

    Sampling(int heldOutWords) {
      sample = new LineSample(heldOutWords);
    }

    void read(CorpusCopy copy, LineHasher hasher, int part, int parts) {
      LineSpan.forEach(
          copy,
          span -> {
            if (span.index % parts == part) {
              String line = span.text();
              long hash = hasher.hash(line);
              words += hasher.words();
              if (hasher.words() > 0 && sample.wants(hash)) {
                sample.add(hash, line, hasher.words());
                candidates.set(span.slot());
              }
            }
          });
    }
  }

  public TrainingData(CorpusCopy copy, TextSettings settings, int heldOutWords, int threads) {
    this.copy = copy;
    int parts = Math.min(threads, MAX_THREADS);
    LineSample sample = new LineSample(heldOutWords);
    BitSet candidates = new BitSet();
    for (Sampling each :
        Workers.forEach(
            parts,
            parts,
            () -> new Sampling(heldOutWords),
            (sampling, part) -> sampling.read(copy, new LineHasher(settings), part, parts))) {
      sample.add(each.sample);
      candidates.or(each.candidates);
      words += each.words;
    }
    heldOut = sample.heldOut();

    long passageBytes = Math.max(MIN_PASSAGE_BYTES, copy.size() / MAX_PASSAGES);
    LongStream.Builder passageStarts = LongStream.builder();
    IntStream.Builder passageLengths = IntStream.builder();
    LineHasher hasher = new LineHasher(settings);
    int[] open = {0};
    LineSpan.forEach(
        copy,
        span -> {
          boolean kept =
              !candidates.get(span.slot()) || !heldOut.contains(hasher.hash(span.text()));
          if (kept) {
            if (open[0] == 0) {
              passageStarts.add(span.start);
            }
            open[0] += span.length;
          } else {
            words -= hasher.words();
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
