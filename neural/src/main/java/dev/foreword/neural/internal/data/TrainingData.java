package dev.foreword.neural.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.holdout.HeldOutLines;
import dev.foreword.internal.holdout.LineSample;
import dev.foreword.text.Corpus;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A spool's text, divided into held-out lines and short pages to learn from. */
public final class TrainingData {
  private static final int USUAL_BYTES = 1500;

  /** A larger text has longer pages, so that their index stays small. */
  private static final int MOST_PAGES = 1 << 20;

  private final CorpusCopy spool;
  private final HeldOutLines heldOut;
  private final long[] starts;
  private final int[] lengths;
  private long words;

  public TrainingData(CorpusCopy spool, int heldOutWords) {
    this.spool = spool;
    LineSample sample = new LineSample(heldOutWords);
    LineSpan.forEach(
        spool,
        piece -> {
          if (sample.wants(piece.hash) && piece.text().codePoints().anyMatch(Character::isLetter)) {
            sample.add(piece.hash, piece.text(), piece.words);
          }
        });
    heldOut = sample.heldOut();

    long pageBytes = Math.max(USUAL_BYTES, spool.size() / MOST_PAGES);
    LongStream.Builder pageStarts = LongStream.builder();
    IntStream.Builder pageLengths = IntStream.builder();
    int[] open = {0};
    LineSpan.forEach(
        spool,
        piece -> {
          boolean kept = !heldOut.bars(piece.hash);
          if (kept) {
            if (open[0] == 0) {
              pageStarts.add(piece.start);
            }
            open[0] += piece.length;
            words += piece.words;
          }
          boolean isLast = piece.start + piece.length == spool.size();
          if (open[0] > 0 && (!kept || isLast || open[0] >= pageBytes)) {
            pageLengths.add(open[0]);
            open[0] = 0;
          }
        });
    starts = pageStarts.build().toArray();
    lengths = pageLengths.build().toArray();
  }

  public List<String> heldOut() {
    return heldOut.lines();
  }

  int count() {
    return starts.length;
  }

  /** About how many words the pages hold. */
  public long words() {
    return words;
  }

  /** Any thread may call this. */
  char[] text(int page) {
    return new String(spool.read(starts[page], lengths[page]), UTF_8).toCharArray();
  }

  /** The pages' numbers, in a random order. */
  int[] shuffled(SplittableRandom random) {
    int[] order = new int[count()];
    for (int page = 0; page < order.length; page++) {
      int other = random.nextInt(page + 1);
      order[page] = order[other];
      order[other] = page;
    }
    return order;
  }

  /** All the pages in order, to be read once. */
  public Corpus corpus() {
    return spool.corpus(count(), page -> spool.read(starts[page], lengths[page]));
  }
}
