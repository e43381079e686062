package dev.foreword.train.prune;

import dev.foreword.model.format.ContextSource;
import dev.foreword.model.format.Layout;
import dev.foreword.model.format.Quantizer;
import dev.foreword.text.token.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A source with only its words and n-grams from one grade up, under new ids. */
final class Cut implements ContextSource {
  final int lowestGrade;
  final Layout layout;

  /** For each old id, the number of kept terms before it: its new id, if it is kept. */
  final int[] newId;

  /** By old id, as the file will hold them. */
  final float[] unigrams;

  private final ContextSource source;
  private final Grades grades;
  private final Facts facts;
  private final Queue<GradedWalker> spareWalkers;
  private final Queue<GradedWalker> walkers = new ConcurrentLinkedQueue<>();
  private final Queue<Cutter> cutters = new ConcurrentLinkedQueue<>();

  /**
   * @param weights each old id's weight as a unigram
   * @param spareWalkers those of an earlier pass, whose buffers have already grown
   */
  Cut(
      ContextSource source,
      Grades grades,
      int lowestGrade,
      float[] weights,
      Quantizer quantizer,
      boolean keepsTotals,
      Queue<GradedWalker> spareWalkers) {
    this.source = source;
    this.grades = grades;
    this.lowestGrade = lowestGrade;
    this.spareWalkers = spareWalkers;
    Facts whole = source.facts();
    List<Term> terms = new ArrayList<>();
    newId = new int[whole.terms().size() + 1];
    for (int id = 0; id < whole.terms().size(); id++) {
      if (keeps(id)) {
        terms.add(whole.terms().get(id));
      }
      newId[id + 1] = terms.size();
    }
    layout = Layout.of(whole.order(), terms, quantizer, keepsTotals);
    unigrams = grades.normalised ? normalise(weights) : whole.unigrams();
    float[] kept = new float[terms.size()];
    for (int id = 0; id < unigrams.length; id++) {
      if (keeps(id)) {
        kept[newId[id]] = unigrams[id];
      }
    }
    facts =
        new Facts(
            whole.smoothing(), whole.text(), whole.tokens(), whole.estimations(), terms, kept);
  }

  private boolean keeps(int id) {
    return grades.ofWord[id] >= lowestGrade;
  }

  /** The weight of the words that are left out goes to the unknown word. */
  private float[] normalise(float[] weights) {
    double all = 0;
    double unknown = weights[Term.UNKNOWN];
    for (int id = Term.UNKNOWN; id < weights.length; id++) {
      all += weights[id];
      unknown += keeps(id) ? 0 : weights[id];
    }
    float[] probabilities = new float[weights.length];
    for (int id = Term.UNKNOWN; id < weights.length; id++) {
      double weight = id == Term.UNKNOWN ? unknown : weights[id];
      probabilities[id] = layout.fineQuantizer().round((float) (weight / all));
    }
    return probabilities;
  }

  /**
   * After a walk over every shard: each old id's weight as a unigram of this cut, which is the mass
   * that no kept context took. The walkers become spare.
   */
  float[] finish() {
    float[] original = source.facts().unigrams();
    long passed = 1; // a model of order 1 has no other mass
    for (Cutter cutter : cutters) {
      passed += cutter.passedToUnigrams;
    }
    float[] weights = new float[original.length];
    for (int id = 0; id < weights.length; id++) {
      long picked = 0;
      for (Cutter cutter : cutters) {
        picked += cutter.pickedFromUnigrams[id];
      }
      double inherited = passed * (double) original[id];
      weights[id] = (float) Math.max(picked + inherited, Cutter.MIN_SHARE * inherited);
    }
    spareWalkers.addAll(walkers);
    return weights;
  }

  @Override
  public Facts facts() {
    return facts;
  }

  @Override
  public int shards() {
    return source.shards();
  }

  @Override
  public int firstWord(int shard) {
    return newId[source.firstWord(shard)];
  }

  @Override
  public int endWord(int shard) {
    return newId[source.endWord(shard)];
  }

  @Override
  public Walker newWalker() {
    GradedWalker spare = spareWalkers.poll();
    GradedWalker walker = spare != null ? spare : new GradedWalker(source, grades);
    Cutter cutter = new Cutter(this, grades.normalised);
    walkers.add(walker);
    cutters.add(cutter);
    return (shard, sink) ->
        walker.walk(shard, lowestGrade, (tree, graded) -> cutter.cut(tree, graded, sink));
  }
}
