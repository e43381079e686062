package dev.foreword.internal.rank;

import dev.foreword.internal.lstm.NetRunner;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.source.Context;
import dev.foreword.internal.source.Source;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Token;
import dev.foreword.model.ModelInfo;
import java.util.function.Predicate;

/** A model as a source of predictions: its n-grams, its net, and the words typed lately. */
public final class ModelSource implements Source {
  final RankerModel ranker;
  final CaseFolding folding;
  final WordCache words;
  private final boolean adapts;

  /**
   * Makes a source.
   *
   * @param adapts whether words from earlier in the text rise, if the model allows re-ranking
   * @param filter which words may be suggested
   */
  public ModelSource(RankerModel ranker, boolean adapts, Predicate<String> filter) {
    ModelInfo info = ranker.model.info();
    this.ranker = ranker;
    this.folding = CaseFolding.of(info.text());
    this.words = new WordCache(ranker.model, filter);
    this.adapts = adapts && SmoothingRules.of(info.smoothing()).allowsReranking();
  }

  /** It throws if the model is closed. */
  public ModelFile file() {
    return ModelAccess.file(ranker.model);
  }

  @Override
  public CaseFolding folding() {
    return folding;
  }

  @Override
  public ModelContext read(String text, int end) {
    ModelFile file = file();
    RecentWords recent = adapts ? new RecentWords(file.vocabulary(), folding) : null;
    NgramContext ngrams = NgramContext.read(file, folding.language(), text, end, recent);
    NetRunner net = ranker.net;
    return new ModelContext(this, ngrams, net == null ? null : net.symbols(text, end));
  }

  @Override
  public Context start() {
    return new NgramsAlone(NgramContext.read(file(), folding.language(), "", 0, null));
  }

  /** The n-grams' distribution, given that a word comes next. */
  private final class NgramsAlone implements Context {
    private final NgramContext ngrams;
    private double wordShare;

    NgramsAlone(NgramContext ngrams) {
      this.ngrams = ngrams;
    }

    @Override
    public Context extend(Token token) {
      return new NgramsAlone(ngrams.extend(token));
    }

    @Override
    public double probability(String word) {
      return ngrams.probability(ngrams.id(folding.key(word))) / confidence();
    }

    @Override
    public double confidence() {
      if (wordShare == 0) {
        wordShare = ranker.wordShare(ngrams.match());
      }
      return wordShare;
    }
  }
}
