package dev.foreword.predict;

import dev.foreword.ForewordException;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.profile.PhraseIndex;
import dev.foreword.internal.profile.WordRules;
import dev.foreword.internal.rank.RankerModel;
import dev.foreword.internal.source.Mixture;
import dev.foreword.internal.source.TypedPrefix;
import dev.foreword.internal.store.SharedStore;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Token;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.internal.token.WordAtCaret;
import dev.foreword.model.Model;
import dev.foreword.text.TextSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Suggests words from a model. A predictor is immutable and safe to share between threads.
 *
 * <pre>{@code
 * try (Model model = Model.open(path)) {
 *   Predictor predictor = Predictor.of(model);
 *   predictor.next("thanks for the", 3);
 *   predictor.complete("thanks for the fol", 3);
 * }
 * }</pre>
 */
public final class Predictor {
  /** The first decides where words and sentences start. */
  private final List<RankerModel> models;

  private final TextSettings settings;
  private final CaseFolding folding;
  private final Language language;
  private final boolean adapts;
  private final Blocklist blocklist;
  private final @Nullable Profile profile;

  /** Made anew when the profile's rules change. A thread that misses another's makes its own. */
  private volatile ModelSources sources;

  private Predictor(
      List<RankerModel> models, boolean adapts, Blocklist blocklist, @Nullable Profile profile) {
    this.models = models;
    this.settings = models.get(0).model().info().text();
    this.folding = CaseFolding.of(settings);
    this.language = folding.language();
    this.adapts = adapts;
    this.blocklist = blocklist;
    this.profile = profile;
    WordRules rules = profile == null ? WordRules.DEFAULT : profile.store().view(settings).rules();
    this.sources = new ModelSources(models, adapts, blocklist, rules);
  }

  /**
   * A predictor that adapts to the text that it is given, and leaves out the offensive words of the
   * model's language. A neural part is loaded now, so keep the predictor for more than one query.
   */
  public static Predictor of(Model model) {
    Blocklist offensive = Blocklist.of(model.info().text().language());
    return new Predictor(List.of(new RankerModel(model)), true, offensive, null);
  }

  /**
   * A predictor that does or does not favour the words from earlier in the text. Nothing is stored
   * either way, and a model of {@code mle} never adapts.
   */
  public Predictor withAdaptation(boolean adapts) {
    return new Predictor(models, adapts, blocklist, profile);
  }

  /** A predictor that leaves out the words of this list instead. */
  public Predictor withBlocklist(Blocklist blocklist) {
    return new Predictor(models, adapts, blocklist, profile);
  }

  /**
   * A predictor that mixes this profile with the model, and obeys its blocked, allowed and
   * forgotten words. It sees each change to the profile at once, and one that another process makes
   * within a millisecond. From now on the profile learns in this model's language.
   */
  public Predictor withProfile(Profile profile) {
    profile.learnIn(language);
    return new Predictor(models, adapts, blocklist, profile);
  }

  /**
   * A predictor that also draws on another model, which may have other words or another language.
   * The models' weights follow the text being typed. Each blocks the offensive words of its own
   * language, and the words that were added to this predictor's list. The caller closes the model.
   *
   * @throws ForewordException if that would make more than eight models
   */
  public Predictor mixedWith(Model other) {
    if (models.size() == Mixture.MAX_MODELS) {
      throw new ForewordException(
          "At most " + Mixture.MAX_MODELS + " models can be mixed; leave some out.");
    }
    List<RankerModel> more = new ArrayList<>(models);
    more.add(new RankerModel(other));
    return new Predictor(List.copyOf(more), adapts, blocklist, profile);
  }

  /** The model that the predictor was made of. */
  public Model model() {
    return models.get(0).model();
  }

  /** That model, and then those that are mixed with it. */
  public List<Model> models() {
    return models.stream().map(RankerModel::model).toList();
  }

  /**
   * The {@code k} words most likely to follow the text, best first. Without a neural part they are
   * exactly those that scoring every word would give. Ties go by alphabet. There are fewer only if
   * the model has no more words.
   *
   * @param text what was typed, of any length; its last word counts as finished
   * @throws ForewordException if {@code k} is negative, or the model proves to be damaged
   */
  public List<Suggestion> next(String text, int k) {
    if (!wantsAny(k)) {
      return List.of();
    }
    try (Query query = query(text, text.length())) {
      return query.best(k, null);
    }
  }

  /**
   * The {@code k} words most likely to be the one that is being typed at the end of the text: whole
   * words, best first, in the case that was typed. Typos, and missing accents and apostrophes, are
   * forgiven. Between words this equals {@link #next}. Inside a number, an address, an @name or a
   * #tag there are none, and otherwise fewer only if no more words fit.
   *
   * @throws ForewordException if {@code k} is negative, or the model proves to be damaged
   */
  public List<Suggestion> complete(String text, int k) {
    WordAtCaret typed = WordAtCaret.before(text, text.length(), language, settings.tokens());
    String letters = typed.letters();
    if (!wantsAny(k) || letters == null) {
      return List.of();
    }
    if (letters.isEmpty()) {
      return next(text, k);
    }
    try (Query query = query(text, typed.start())) {
      return allowsReranking()
          ? query.best(k, new TypedPrefix(letters, true))
          : exactFirst(query, letters, k);
    }
  }

  private boolean allowsReranking() {
    for (RankerModel each : models) {
      if (SmoothingRules.of(each.model().info().smoothing()).allowsReranking()) {
        return true;
      }
    }
    return false;
  }

  /** Nothing re-ranks the textbook baseline, so corrections only fill the places that are left. */
  private List<Suggestion> exactFirst(Query query, String letters, int k) {
    List<Suggestion> found = new ArrayList<>(query.best(k, new TypedPrefix(letters, false)));
    if (found.size() < k) {
      for (Suggestion forgiven : query.best(k, new TypedPrefix(letters, true))) {
        if (forgiven.kind() == Suggestion.Kind.CORRECTION && found.size() < k) {
          found.add(forgiven);
        }
      }
    }
    return List.copyOf(found);
  }

  /**
   * The characters that a completion at this caret replaces: the word being typed, with its tail
   * after the caret. Where no word is being typed, as just before one, it is empty at the caret.
   *
   * @throws ForewordException if the caret is not in the text
   */
  public Span wordAt(String text, int caret) {
    if (caret < 0 || caret > text.length()) {
      throw new ForewordException(
          "The caret must be from 0 to the text's length, "
              + text.length()
              + ", not "
              + caret
              + ".");
    }
    return WordAtCaret.around(text, caret, language, settings.tokens());
  }

  /**
   * The words and marks, as they were typed, of the context that a suggestion for this text came
   * from. There is one fewer than its context length if that starts a sentence.
   */
  public List<String> contextOf(String text, Suggestion suggestion) {
    int end =
        suggestion.kind() == Suggestion.Kind.NEXT
            ? text.length()
            : WordAtCaret.before(text, text.length(), language, settings.tokens()).start();
    TextSettings.Tokens tokens =
        suggestion.fromProfile() ? TextSettings.Tokens.ALL : originTokens(text, end, suggestion);
    int count = suggestion.contextLength();
    List<String> shown = new ArrayList<>();
    for (Token token :
        Token.read(text, Tokenizer.tailStart(text, end, count), end, language, tokens)) {
      if (token instanceof Token.Word word) {
        shown.add(word.text());
      } else if (token instanceof Token.Classed classed) {
        shown.add(classed.text());
      } else if (token instanceof Token.Mark mark && tokens != TextSettings.Tokens.WORDS) {
        shown.add(String.valueOf(mark.mark()));
      } else if (token instanceof Token.End) {
        shown.clear();
      }
    }
    return List.copyOf(shown.subList(Math.max(0, shown.size() - count), shown.size()));
  }

  /** The kind of tokens of the model that gives the suggestion the most. */
  private TextSettings.Tokens originTokens(String text, int end, Suggestion suggestion) {
    List<TextSettings.Tokens> kinds =
        models.stream().map(each -> each.model().info().text().tokens()).toList();
    if (kinds.stream().allMatch(kind -> kind == settings.tokens())) {
      return settings.tokens();
    }
    try (Query query = query(text, end)) {
      return kinds.get(query.origin(suggestion.word()));
    }
  }

  /**
   * The probability that {@link #next} gives this word after the text, in any case and whether it
   * is blocked or not. It is 0 if the word is not in the model, the profile or the text.
   */
  public double probability(String text, String word) {
    try (Query query = query(text, text.length())) {
      return query.probability(folding.normalForm(word));
    }
  }

  /** The word in the case that {@link #next} would give it after the text, if it is known. */
  public String spelling(String text, String word) {
    try (Query query = query(text, text.length())) {
      return query.spelling(folding.normalForm(word));
    }
  }

  private Query query(String text, int end) {
    ModelSources current = sources;
    PhraseIndex index = null;
    if (profile != null) {
      SharedStore.View view = profile.store().view(settings);
      index = view.index();
      if (!current.follows(view.rules())) {
        current = new ModelSources(models, adapts, blocklist, view.rules());
        sources = current;
      }
    }
    return new Query(current, index, text, end);
  }

  private static boolean wantsAny(int k) {
    if (k < 0) {
      throw new ForewordException("The number of suggestions cannot be " + k + ".");
    }
    return k > 0;
  }
}
