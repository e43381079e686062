package dev.foreword.internal.rank;

import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetRunner;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.search.VocabularyTrie;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.typo.TypoDetector;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Ranker} needs of a model besides its n-grams. Threads share it without a lock,
 * and at worst two look up the same word.
 */
public final class RankerModel {
  final float[] weights;
  final @Nullable NetRunner net;
  final TypoDetector typos;

  /** Whether the model's best words are shortlisted too, and not only those in the typed text. */
  final boolean shortlistsTopWords;

  /** The unigram probability of all marks, classes and sentence ends. */
  private final double nonWordUnigram;

  final Model model;

  /** Made on first use, so that predicting starts no slower. */
  private @Nullable VocabularyTrie trie;

  // Between the model's ids and the net's rows; 0 until it is first needed.
  private final int[] rowsById;
  private final int[] idsByRow;

  public RankerModel(Model model) {
    this.model = model;
    typos = new TypoDetector(model);
    Vocabulary vocabulary = ModelAccess.file(model).vocabulary();
    ExtensionSections sections = ModelAccess.file(model).sections();
    weights = Feature.defaultWeights();
    for (Feature feature : Feature.values()) {
      String name = feature.name().toLowerCase(Locale.ROOT);
      weights[feature.index()] =
          sections.rankerWeights().getOrDefault(name, weights[feature.index()]);
    }
    double marks = 0;
    for (int id = Term.BOUNDARY; id < vocabulary.firstWord(); id++) {
      marks += ModelAccess.file(model).unigrams().probability(id);
    }
    nonWordUnigram = marks;
    Net net = sections.net();
    this.net = net == null ? null : new NetRunner(net, model.info().text());
    shortlistsTopWords = net != null || model.info().smoothing() == Smoothing.STUPID_BACKOFF;
    rowsById = new int[net == null ? 0 : vocabulary.size()];
    idsByRow = new int[net == null ? 0 : net.vocabulary().rows()];
  }

  public Model model() {
    return model;
  }

  VocabularyTrie trie() {
    VocabularyTrie known = trie;
    if (known == null) {
      known = new VocabularyTrie(model);
      trie = known;
    }
    return known;
  }

  /** The n-grams' probability that a word comes next, or 1 if they have only scores. */
  double wordShare(ContextMatch match) {
    return model.info().smoothing().isNormalised()
        ? Math.max(RankingContext.MIN_SHARE, 1 - match.probabilityOfNoWord(nonWordUnigram))
        : 1;
  }

  /** The net's row for one of the model's words. */
  int row(NetVocabulary netVocabulary, int id) {
    if (rowsById[id] == 0) {
      Vocabulary vocabulary = ModelAccess.file(model).vocabulary();
      rowsById[id] = row(netVocabulary, vocabulary.key(id), vocabulary.spelling(id));
    }
    return rowsById[id];
  }

  static int row(NetVocabulary netVocabulary, String key, String spelling) {
    return netVocabulary.wordRow(
        key, !spelling.isEmpty() && Character.isUpperCase(spelling.charAt(0)));
  }

  /** The model's id for one of the net's keys, which a pruned model may lack. */
  int id(NetVocabulary netVocabulary, int row) {
    if (idsByRow[row] == 0) {
      idsByRow[row] = ModelAccess.file(model).vocabulary().id(netVocabulary.key(row));
    }
    return idsByRow[row];
  }
}
