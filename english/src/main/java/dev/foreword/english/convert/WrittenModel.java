package dev.foreword.english.convert;

import static dev.foreword.english.convert.SphinxModel.NONE;

import dev.foreword.Progress;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.BackoffModelBuilder;
import dev.foreword.internal.write.BackoffModelBuilder.Values;
import dev.foreword.internal.write.ModelWriter;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Restates the speech model over written words.
 *
 * <p>A word's score is the sum of its spoken forms' probabilities. With fillers gone, the scores
 * after a context h add up to some Z(h) other than 1. So each is divided by Z(h), and the back-off
 * weight is multiplied by Z(shorter h) / Z(h), which restores the sum and changes no ranking.
 */
final class WrittenModel {
  /** The speech model has no unknown word, so this is a choice: its share of the unigrams. */
  private static final double UNKNOWN_PROBABILITY = 0.02;

  private final SphinxModel source;
  private final List<Term> terms;

  /** By term id, the spoken forms that are predicted. */
  private final SpokenForm[][] spokenForms;

  /** By source word, the term that it stands for in a context, or NONE. */
  private final int[] termOf;

  /** The terms that are two spelled letters in a context. */
  private final List<Integer> spelledTerms = new ArrayList<>();

  /** Contexts of one word by term id, and of two by the source's bigram number. */
  private final Sums shortContexts;

  private final Sums longContexts;
  private double unigramTotal;

  /** For each context, its own followers' scores, and their scores after the shorter context. */
  private static final class Sums {
    final double[] own;
    final double[] shorter;

    Sums(int contexts) {
      own = new double[contexts];
      shorter = new double[contexts];
    }

    void add(int context, double score, double shorterScore) {
      own[context] += score;
      shorter[context] += shorterScore;
    }

    double total(int context, double backoff, double shorterTotal) {
      return own[context] + backoff * (shorterTotal - shorter[context]);
    }
  }

  /** Receives a term's n-grams with their scores. */
  private interface Visitor {
    void bigram(int context, int term, double score);

    /** The context is given in the source's words. */
    void trigram(int older, int newer, int term, double score, double bigramScore);
  }

  WrittenModel(SphinxModel source, UnaryOperator<String> casing) {
    this.source = source;
    Map<String, List<SpokenForm>> words = WrittenWords.of(source);
    terms =
        BackoffModelBuilder.vocabulary(
            words.keySet().stream().map(w -> new Term(w, casing.apply(w))).toList());
    List<Term> sorted = terms.subList(Term.RESERVED.size(), terms.size());

    spokenForms = new SpokenForm[terms.size()][];
    termOf = new int[source.words().size()];
    Arrays.fill(termOf, NONE);
    spokenForms[Term.BOUNDARY] = new SpokenForm[] {SpokenForm.of(source.words().indexOf("</s>"))};
    termOf[source.words().indexOf("<s>")] = Term.BOUNDARY;
    words.forEach(
        (word, forms) -> {
          int term = Term.RESERVED.size() + Collections.binarySearch(sorted, new Term(word, word));
          spokenForms[term] = forms.toArray(new SpokenForm[0]);
          if (forms.get(0).isSpelled()) {
            spelledTerms.add(term);
          } else {
            termOf[forms.get(0).newer()] = term;
          }
        });
    shortContexts = new Sums(spokenForms.length);
    longContexts = new Sums(source.bigramLimit());
  }

  void write(Path path) {
    double[] unigrams = new double[spokenForms.length];
    for (int term = Term.BOUNDARY; term < spokenForms.length; term++) {
      unigrams[term] = score(NONE, NONE, term);
    }
    unigramTotal = Arrays.stream(unigrams).sum() / (1 - UNKNOWN_PROBABILITY);
    float[] shares = new float[unigrams.length];
    shares[Term.UNKNOWN] = (float) UNKNOWN_PROBABILITY;
    for (int term = Term.BOUNDARY; term < spokenForms.length; term++) {
      shares[term] = (float) (unigrams[term] / unigramTotal);
    }
    sumScores(unigrams);
    try (BackoffModelBuilder builder = new BackoffModelBuilder(3, terms, shares, path)) {
      Values values = builder.newValues();
      double[] totals = writeShortBackoffs(values);
      writeLongBackoffs(values, totals);
      writeProbabilities(values, totals);
      TextSettings text = TextSettings.of("en").wordsOnly();
      ModelWriter.store(
          path,
          () -> ReadAccess.EVERYONE,
          file -> builder.write(file, Smoothing.IMPORTED, text, 1, Progress.SILENT));
    }
  }

  private void sumScores(double[] unigrams) {
    visitNgrams(
        new Visitor() {
          @Override
          public void bigram(int context, int term, double score) {
            shortContexts.add(context, score, unigrams[term]);
          }

          @Override
          public void trigram(int older, int newer, int term, double score, double bigramScore) {
            longContexts.add(source.bigram(older, newer), score, bigramScore);
          }
        });
  }

  /** Returns Z for each context of one word. */
  private double[] writeShortBackoffs(Values values) {
    double[] totals = new double[spokenForms.length];
    for (int term = Term.BOUNDARY; term < spokenForms.length; term++) {
      SpokenForm context =
          term == Term.BOUNDARY
              ? SpokenForm.of(source.words().indexOf("<s>"))
              : spokenForms[term][0];
      double backoff = source.backoff(context.older(), context.newer());
      totals[term] = shortContexts.total(term, backoff, unigramTotal);
      values.backoff(new int[] {term}, 1, backoff * unigramTotal / totals[term]);
    }
    return totals;
  }

  private void writeLongBackoffs(Values values, double[] totals) {
    for (int newer = 0; newer < termOf.length; newer++) {
      for (int older : source.wordsBefore(newer)) {
        int context = source.bigram(older, newer);
        if (context != NONE && longContexts.own[context] > 0) {
          double rescale = totals[termOf[newer]] / longTotal(older, newer, totals);
          int[] words = {termOf[older], termOf[newer]};
          values.backoff(words, 2, source.backoff(older, newer) * rescale);
        }
      }
    }
  }

  private double longTotal(int older, int newer, double[] totals) {
    return longContexts.total(
        source.bigram(older, newer), source.backoff(older, newer), totals[termOf[newer]]);
  }

  private void writeProbabilities(Values values, double[] totals) {
    visitNgrams(
        new Visitor() {
          @Override
          public void bigram(int context, int term, double score) {
            values.probability(new int[] {context}, 1, term, score / totals[context]);
          }

          @Override
          public void trigram(int older, int newer, int term, double score, double bigramScore) {
            double probability = score / longTotal(older, newer, totals);
            values.probability(new int[] {termOf[older], termOf[newer]}, 2, term, probability);
          }
        });
  }

  private void visitNgrams(Visitor visitor) {
    for (int term = Term.BOUNDARY; term < spokenForms.length; term++) {
      for (int newer : wordsBefore(term)) {
        if (termOf[newer] != NONE) {
          double bigramScore = score(NONE, newer, term);
          visitor.bigram(termOf[newer], term, bigramScore);
          for (int older : wordsBefore(newer, term)) {
            if (termOf[older] != NONE && source.bigram(older, newer) != NONE) {
              visitor.trigram(older, newer, term, score(older, newer, term), bigramScore);
            }
          }
        }
      }
      for (int context : spelledTerms) {
        SpokenForm letters = spokenForms[context][0];
        if (source.hasTrigram(letters.older(), letters.newer(), spokenForms[term][0].first())) {
          visitor.bigram(context, term, score(letters.older(), letters.newer(), term));
        }
      }
    }
  }

  private double score(int older, int newer, int term) {
    double sum = 0;
    for (SpokenForm form : spokenForms[term]) {
      sum += form.probability(source, older, newer);
    }
    return sum;
  }

  private int[] wordsBefore(int term) {
    int[] words = {};
    for (SpokenForm form : spokenForms[term]) {
      words = union(words, form.wordsBefore(source));
    }
    return words;
  }

  private int[] wordsBefore(int newer, int term) {
    int[] words = {};
    for (SpokenForm form : spokenForms[term]) {
      words = union(words, source.wordsBefore(newer, form.first()));
    }
    return words;
  }

  private static int[] union(int[] some, int[] others) {
    return some.length == 0
        ? others
        : IntStream.concat(Arrays.stream(some), Arrays.stream(others)).distinct().toArray();
  }
}
