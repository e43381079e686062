package dev.foreword.neural.internal.data;

import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Chooses the net's vocabulary and estimates its unigram priors, from a sample of the passages. */
public final class NetVocabularyBuilder {
  private static final int MAX_ROWS = 1 << 15;

  /** A rarer word is left to the n-grams, and teaches the net about rare words instead. */
  private static final int MIN_COUNT = 3;

  private final TrainingData data;
  private final int[] sample;
  private final TextSettings settings;
  private final CaseFolding folding;
  private final int threads;

  public NetVocabularyBuilder(
      TrainingData data, long words, TextSettings settings, int threads, SplittableRandom random) {
    this.data = data;
    this.settings = settings;
    this.folding = CaseFolding.of(settings);
    this.threads = threads;
    double share = Math.min(1, (double) words / data.words());
    sample = Arrays.copyOf(data.shuffled(random), (int) Math.ceil(share * data.count()));
  }

  /** The most frequent tokens that fit in a net of this shape and size. */
  public NetVocabulary build(NetShape shape, long maxBytes, int minCount) {
    Map<String, Integer> counts = new HashMap<>();
    for (Counter counter : Workers.forEach(threads, sample.length, Counter::new, Counter::read)) {
      counter.counts.forEach((key, count) -> counts.merge(key, count[0], Integer::sum));
    }
    List<Map.Entry<String, Integer>> ranked = new ArrayList<>(counts.entrySet());
    ranked.removeIf(entry -> entry.getValue() < Math.max(MIN_COUNT, minCount));
    ranked.sort(Map.Entry.<String, Integer>comparingByValue().reversed());
    List<String> keys = new ArrayList<>();
    long bytes = Net.bytes(shape);
    for (Map.Entry<String, Integer> entry : ranked) {
      bytes += Net.bytes(shape, entry.getKey());
      if (bytes > maxBytes || NetVocabulary.FIRST_KEY + keys.size() == MAX_ROWS) {
        break;
      }
      keys.add(entry.getKey());
    }
    return new NetVocabulary(keys);
  }

  /** By row: the log of its share of all words, which for other tokens is -∞. */
  public float[] logPriors(NetVocabulary vocabulary) {
    double[] counts = new double[vocabulary.rows()];
    Workers.forEach(
        threads,
        sample.length,
        () -> new SymbolSink(vocabulary, folding.language(), settings.tokens()),
        (sink, index) -> {
          char[] text = data.text(sample[index]);
          int[] symbols = sink.read(text, text.length);
          synchronized (counts) {
            for (int symbol : symbols) {
              counts[SymbolSink.row(symbol)]++;
            }
          }
        });
    Arrays.setAll(counts, row -> vocabulary.isWord(row) ? counts[row] + 0.5 : 0);
    double total = Arrays.stream(counts).sum();
    float[] logPriors = new float[counts.length];
    for (int row = 0; row < counts.length; row++) {
      logPriors[row] = (float) Math.log(counts[row] / total);
    }
    return logPriors;
  }

  private final class Counter extends ModelTokenSink {
    final Map<String, int[]> counts = new HashMap<>();
    private final Tokenizer tokenizer = new Tokenizer(folding.language(), settings.tokens(), this);

    Counter() {
      super(settings.tokens(), true);
    }

    void read(int index) {
      char[] text = data.text(sample[index]);
      tokenizer.read(text, text.length, false);
    }

    @Override
    public void word(char[] text, int start, int end, boolean leading) {
      count(folding.key(new String(text, start, end - start)));
    }

    @Override
    protected void nonWord(char[] key) {
      count(new String(key));
    }

    @Override
    protected void reserved(int id) {}

    private void count(String key) {
      counts.computeIfAbsent(key, unused -> new int[1])[0]++;
    }
  }
}
