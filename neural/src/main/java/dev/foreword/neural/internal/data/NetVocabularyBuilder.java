package dev.foreword.neural.internal.data;

import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.ModelTokenSink;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.neural.internal.training.Hyperparameters;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Chooses a net's lexicon, and finds each row's prior, from a random sample of the pages. */
public final class NetVocabularyBuilder {
  private static final int MOST_ROWS = 1 << 15;

  /** A rarer word is left to the n-grams, and teaches the net about rare words instead. */
  private static final int FEWEST_USES = 3;

  private final TrainingData pages;
  private final int[] sample;
  private final TextSettings settings;
  private final Language language;
  private final int threads;

  public NetVocabularyBuilder(
      TrainingData pages, long words, TextSettings settings, int threads, SplittableRandom random) {
    this.pages = pages;
    this.settings = settings;
    this.language = Language.of(settings.language());
    this.threads = threads;
    double share = Math.min(1, (double) words / pages.words());
    sample = Arrays.copyOf(pages.shuffled(random), (int) Math.ceil(share * pages.count()));
  }

  /** The most frequent tokens that the plan has room for. */
  public NetVocabulary lexicon(Hyperparameters plan, int minCount) {
    Map<String, Integer> uses = new HashMap<>();
    for (Counter counter : Workers.forEach(threads, sample.length, Counter::new, Counter::read)) {
      counter.uses.forEach((key, count) -> uses.merge(key, count[0], Integer::sum));
    }
    List<Map.Entry<String, Integer>> ranked = new ArrayList<>(uses.entrySet());
    ranked.removeIf(entry -> entry.getValue() < Math.max(FEWEST_USES, minCount));
    ranked.sort(Map.Entry.<String, Integer>comparingByValue().reversed());
    List<String> keys = new ArrayList<>();
    long bytes = Net.bytes(plan.shape());
    for (Map.Entry<String, Integer> entry : ranked) {
      bytes += Net.bytes(plan.shape(), entry.getKey());
      if (bytes > plan.bytes() || NetVocabulary.FIRST_KEY + keys.size() == MOST_ROWS) {
        break;
      }
      keys.add(entry.getKey());
    }
    return new NetVocabulary(keys);
  }

  /** By row: the log of its share of all words, which for other tokens is -∞. */
  public float[] logPriors(NetVocabulary lexicon) {
    double[] uses = new double[lexicon.rows()];
    Workers.forEach(
        threads,
        sample.length,
        () -> new SymbolSink(lexicon, language, settings.tokens()),
        (sink, turn) -> {
          char[] text = pages.text(sample[turn]);
          int[] symbols = sink.read(text, text.length);
          synchronized (uses) {
            for (int symbol : symbols) {
              uses[SymbolSink.row(symbol)]++;
            }
          }
        });
    Arrays.setAll(uses, row -> lexicon.isWord(row) ? uses[row] + 0.5 : 0);
    double total = Arrays.stream(uses).sum();
    float[] logPriors = new float[uses.length];
    for (int row = 0; row < uses.length; row++) {
      logPriors[row] = (float) Math.log(uses[row] / total);
    }
    return logPriors;
  }

  private final class Counter extends ModelTokenSink {
    final Map<String, int[]> uses = new HashMap<>();
    private final Tokenizer tokenizer = new Tokenizer(language, settings.tokens(), this);

    Counter() {
      super(settings.tokens(), true);
    }

    void read(int turn) {
      char[] text = pages.text(sample[turn]);
      tokenizer.read(text, text.length, false);
    }

    @Override
    public void word(char[] text, int start, int end, boolean leading) {
      String spelling = new String(text, start, end - start);
      count(settings.tokens().foldsCase() ? language.fold(spelling) : spelling);
    }

    @Override
    protected void nonWord(char[] key) {
      count(new String(key));
    }

    @Override
    protected void reserved(int id) {}

    private void count(String key) {
      uses.computeIfAbsent(key, unused -> new int[1])[0]++;
    }
  }
}
