package dev.foreword.internal.source;

import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Token;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The linear interpolation of several models and perhaps a profile, at one place in a text.
 *
 * <p>Its best words are found as exactly as those of its sources, by the threshold algorithm of
 * Fagin, Lotem and Naor: each source is asked for more of its own until no word that none has named
 * could still get in.
 */
public final class Mixture implements SuggestionContext {
  /** The hypotheses of {@link MixtureWeights} double with each model. */
  public static final int MAX_MODELS = 8;

  /** How many of the last words decide the weights. */
  private static final int WINDOW = 16;

  /** Sources may reach the same score by sums in another order. */
  private static final double ROUNDING = 1 + 1e-9;

  private record Scored(String key, String word, double typoWeight, double score)
      implements Comparable<Scored> {
    @Override
    public int compareTo(Scored other) {
      return Candidate.compare(score, key, other.score, other.key);
    }
  }

  /** Those of the models, and then the profile's. */
  private final List<SuggestionContext> contexts;

  private final int models;
  private final WeightTracker tracker;
  private final CaseFolding folding;
  private final double[] shares;

  private Mixture(
      List<SuggestionContext> contexts, int models, WeightTracker tracker, CaseFolding folding) {
    this.contexts = contexts;
    this.models = models;
    this.tracker = tracker;
    this.folding = folding;
    double[] confidences = new double[contexts.size()];
    for (int i = 0; i < confidences.length; i++) {
      confidences[i] = contexts.get(i).confidence();
    }
    shares = tracker.weights().shares(confidences);
  }

  /**
   * The mixture after the text before {@code end}.
   *
   * @param folding tells which spellings of different sources are one word
   */
  public static Mixture read(
      List<? extends Source> models,
      @Nullable Source profile,
      CaseFolding folding,
      String text,
      int end) {
    List<Source> sources = new ArrayList<>(models);
    if (profile != null) {
      sources.add(profile);
    }
    WeightTracker tracker =
        WeightTracker.start(sources, MixtureWeights.prior(models.size(), profile != null));
    int start = Tokenizer.recentStart(text, end, WINDOW);
    TextSettings.Tokens kind =
        folding.foldsCase() ? TextSettings.Tokens.ALL : TextSettings.Tokens.PRETOKENIZED;
    for (Token token : Token.read(text, start, end, folding.language(), kind)) {
      tracker = tracker.extend(token);
    }
    List<SuggestionContext> contexts = new ArrayList<>();
    for (Source source : sources) {
      contexts.add(RefoldedContext.of(source.read(text, end), source.folding(), folding));
    }
    return new Mixture(contexts, models.size(), tracker, folding);
  }

  /** The context of the first model. */
  public SuggestionContext first() {
    SuggestionContext first = contexts.get(0);
    return first instanceof RefoldedContext refolded ? refolded.context() : first;
  }

  @Override
  public Mixture extend(Token token) {
    List<SuggestionContext> next = new ArrayList<>();
    for (SuggestionContext context : contexts) {
      next.add(context.extend(token));
    }
    return new Mixture(next, models, tracker.extend(token), folding);
  }

  @Override
  public double probability(String word) {
    double sum = 0;
    for (int source = 0; source < shares.length; source++) {
      sum += part(source, word);
    }
    return sum;
  }

  @Override
  public double confidence() {
    return 1;
  }

  @Override
  public List<Candidate> best(@Nullable TypedPrefix prefix, int k, double floor) {
    Set<String> seen = new HashSet<>();
    List<Scored> ranked = new ArrayList<>();
    double toBeat = floor;
    for (long wanted = k + 1L; ; wanted *= 3) {
      int depth = (int) Math.min(wanted, Integer.MAX_VALUE);
      double unseenBound = 0;
      for (int source = 0; source < shares.length; source++) {
        if (shares[source] > 0) {
          // Shares add up to 1, so a word that no source gives half of the score to beat is out.
          double sourceFloor = toBeat / 2;
          List<Candidate> top = contexts.get(source).best(prefix, depth, sourceFloor);
          addUnseen(top, seen, ranked);
          double last = top.size() < depth ? 0 : top.get(depth - 1).score();
          unseenBound += shares[source] * Math.max(sourceFloor, last);
          toBeat = ranked.size() < k ? floor : Math.max(floor, ranked.get(k - 1).score());
        }
      }
      if (unseenBound == 0 || toBeat > unseenBound * ROUNDING) {
        return candidates(ranked.subList(0, Math.min(k, ranked.size())));
      }
    }
  }

  private void addUnseen(List<Candidate> top, Set<String> seen, List<Scored> ranked) {
    for (Candidate each : top) {
      String key = folding.key(each.word());
      if (seen.add(key) && allows(each.word())) {
        double score = each.typoWeight() * probability(each.word());
        ranked.add(new Scored(key, each.word(), each.typoWeight(), score));
      }
    }
    ranked.sort(null);
  }

  private List<Candidate> candidates(List<Scored> ranked) {
    List<Candidate> candidates = new ArrayList<>(ranked.size());
    for (Scored each : ranked) {
      int origin = origin(each.word());
      Spelling spelling = spelling(each.word());
      candidates.add(
          new Candidate(
              each.key(),
              spelling == null ? each.word() : spelling.text(),
              each.typoWeight(),
              each.score(),
              contexts.get(origin).contextLength(each.word()),
              origin >= models));
    }
    return candidates;
  }

  @Override
  public int contextLength(String word) {
    return contexts.get(origin(word)).contextLength(word);
  }

  /** Of spellings with one priority, that of the source which gives the word the most. */
  @Override
  public @Nullable Spelling spelling(String word) {
    Spelling best = null;
    int bestSource = 0;
    for (int source = 0; source < shares.length; source++) {
      Spelling own = contexts.get(source).spelling(word);
      if (own != null) {
        int order = best == null ? 1 : own.priority().compareTo(best.priority());
        if (order > 0 || (order == 0 && part(source, word) > part(bestSource, word))) {
          best = own;
          bestSource = source;
        }
      }
    }
    return best;
  }

  /**
   * A word can be offensive in one language and harmless in another, so each model that the text is
   * like must allow it.
   */
  @Override
  public boolean allows(String word) {
    double largest = 0;
    for (int model = 0; model < models; model++) {
      largest = Math.max(largest, shares[model]);
    }
    for (int model = 0; model < models; model++) {
      if (shares[model] >= largest / 4 && !contexts.get(model).allows(word)) {
        return false;
      }
    }
    return true;
  }

  /** The index of the source that gives the word the most. The profile comes after the models. */
  public int origin(String word) {
    int origin = 0;
    double largest = 0;
    for (int source = 0; source < shares.length; source++) {
      double part = part(source, word);
      if (part > largest) {
        largest = part;
        origin = source;
      }
    }
    return origin;
  }

  private double part(int source, String word) {
    return shares[source] * contexts.get(source).probability(word);
  }
}
