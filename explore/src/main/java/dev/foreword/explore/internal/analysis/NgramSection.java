package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.internal.ngrams.TopNgrams;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.report.Analysis;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.count.CountOfCounts;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The 1- to 4-grams: the top of each length, in all and by file, and how many occur once. */
final class NgramSection {
  private static final int MAX_N = 4;
  private static final int TOP = 25;

  /** The memory for one shortlist entry of each length on one thread, with room to sort. */
  private static final int SHORTLIST_ENTRY_BYTES = 2000;

  private final AnalysisBuilder analysis;
  private final Topic topic;
  private final int threads;
  private final ProgressMeter meter;
  private final Rankings whole;
  private final CountOfCounts countOfCounts;
  private final List<TopNgrams> shortlists = new ArrayList<>();

  /** Counts the whole text, and passes its bigrams to {@code collocations}. */
  NgramSection(
      AnalysisBuilder analysis,
      Topic topic,
      TokenizedCorpus text,
      @Nullable Collocations collocations,
      int threads,
      ProgressMeter meter) {
    this.analysis = analysis;
    this.topic = topic;
    this.threads = threads;
    this.meter = meter;
    // The longer the n-grams, the less the files agree on which are frequent.
    long room =
        Math.max(TOP, RankedNgrams.bytes(text.workspace()) / threads / SHORTLIST_ENTRY_BYTES);
    whole = new Rankings(text, n -> n == 1 ? TOP : Math.min(room, 64 << (2 * n)));
    countOfCounts = whole.count(collocations);
    whole.addRows(Analysis.ALL_FILES);
    for (int n = 2; n <= MAX_N; n++) {
      shortlists.add(new TopNgrams(whole.ranking(n)));
    }
  }

  static long words(TokenizedCorpus text) {
    return Arrays.stream(text.frequencies()).sum() - text.frequencies()[Term.GAP];
  }

  void addFile(String label, TokenizedCorpus file) {
    Rankings ofFile = new Rankings(file, n -> TOP);
    if (ofFile.lookUp()) {
      meter.add(ofFile.totals[1]);
    } else {
      ofFile = new Rankings(file, n -> TOP);
      ofFile.count(null);
    }
    ofFile.addRows(label);
  }

  /** Also adds the table of n-grams that occur once. */
  void addFindings() {
    List<String> phrases = new ArrayList<>();
    int longest = 1;
    for (int n = 1; n <= MAX_N; n++) {
      long once = countOfCounts.withCount(n, 1);
      long different = countOfCounts.ngrams(n);
      analysis.add(
          Topic.ONCE,
          n,
          whole.totals[n],
          different,
          once,
          AnalysisBuilder.percent(once, different));
      longest = different > 0 ? n : longest;
      if (n > 1 && different > once) {
        Ngram first = whole.ranking(n).iterator().next();
        String times = Prose.number(first.count()) + (n == 2 ? " times" : "");
        phrases.add(Prose.quoted(first.words()) + " (" + times + ")");
      }
    }
    analysis.addFinding(
        Topic.TOP_NGRAMS,
        phrases.isEmpty()
            ? "No phrase occurs twice."
            : (phrases.size() == 1
                    ? "The most frequent pair of words is "
                    : "The most frequent phrases of each length are ")
                + Prose.list(phrases)
                + (topic == Topic.TOP_NGRAMS_WITH_STOP_WORDS ? "." : ", without stop words."));
    String longer = ", as do %s of the different %s-grams".formatted(shareOnce(longest), longest);
    analysis.addFinding(
        Topic.ONCE,
        "Of the different words, %s occur only once%s."
            .formatted(shareOnce(1), longest > 1 ? longer : ""));
  }

  private String shareOnce(int n) {
    return Prose.share(countOfCounts.withCount(n, 1), countOfCounts.ngrams(n));
  }

  /** The top n-grams of each length in one text, and the total counts. */
  private final class Rankings {
    final long[] totals = new long[MAX_N + 1];
    private final TokenizedCorpus text;
    private final List<RankedNgrams> rankings = new ArrayList<>();

    Rankings(TokenizedCorpus text, IntToLongFunction limit) {
      this.text = text;
      for (int n = 1; n <= MAX_N; n++) {
        rankings.add(new RankedNgrams(n, limit.applyAsLong(n), text, threads));
      }
    }

    RankedNgrams ranking(int n) {
      return rankings.get(n - 1);
    }

    CountOfCounts count(@Nullable Collocations collocations) {
      List<Visitor> visitors =
          Stream.generate(() -> new Visitor(rankings, collocations)).limit(threads).toList();
      CountOfCounts counted = NgramCounts.visit(text, MAX_N, visitors, meter);
      rankings.forEach(RankedNgrams::finish);
      for (Visitor visitor : visitors) {
        Arrays.setAll(totals, n -> totals[n] + visitor.totals[n]);
      }
      return counted;
    }

    /**
     * Ranks only the shortlisted n-grams. False if one outside the shortlists could be in the top.
     */
    boolean lookUp() {
      for (int n = MAX_N; n > 1; n--) {
        TopNgrams shortlist = shortlists.get(n - 2);
        totals[n] = shortlist.visit(text, ranking(n).newVisitor(), threads);
        ranking(n).finish();
        if (!shortlist.sufficesFor(ranking(n))) {
          return false;
        }
      }
      totals[1] = NgramCounts.visitWords(text, ranking(1).newVisitor());
      ranking(1).finish();
      return true;
    }

    void addRows(String label) {
      for (int n = 1; n <= MAX_N; n++) {
        Iterator<Ngram> ngrams = ranking(n).iterator();
        for (int row = 0; row < TOP && ngrams.hasNext(); row++) {
          Ngram ngram = ngrams.next();
          BigDecimal percent = AnalysisBuilder.percent(ngram.count(), totals[n]);
          analysis.add(topic, label, n, ngram.words(), ngram.count(), percent);
        }
      }
    }
  }

  private static final class Visitor implements NgramVisitor {
    final long[] totals = new long[MAX_N + 1];
    private final NgramVisitor[] byLength;
    private final @Nullable Collocations collocations;

    Visitor(List<RankedNgrams> rankings, @Nullable Collocations collocations) {
      this.byLength = rankings.stream().map(RankedNgrams::newVisitor).toArray(NgramVisitor[]::new);
      this.collocations = collocations;
    }

    @Override
    public void visit(int[] ids, int start, int n, long count) {
      totals[n] += count;
      byLength[n - 1].visit(ids, start, n, count);
      if (n == 2 && collocations != null) {
        collocations.consider(ids, start, count);
      }
    }
  }
}
