package dev.foreword.predict;

import dev.foreword.ForewordException;
import dev.foreword.internal.casing.TypedCase;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.profile.PhraseIndex;
import dev.foreword.internal.profile.WordRules;
import dev.foreword.internal.rank.ContextWords;
import dev.foreword.internal.rank.RankerModel;
import dev.foreword.internal.rank.RankerTrainer;
import dev.foreword.internal.rank.WordCache;
import dev.foreword.internal.search.VocabularyTrie;
import dev.foreword.internal.store.SharedStore;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.NormalForm;
import dev.foreword.internal.token.WordAtCaret;
import dev.foreword.internal.typo.FuzzyPrefix;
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
  private final Model model;
  private final TextSettings settings;
  private final Language language;
  private final Blocklist blocklist;
  private final @Nullable Profile profile;
  private final RankerModel knowledge;
  private final boolean adapts;

  // Caches. A thread that misses another's only makes its own.
  private volatile WordCache words;
  private @Nullable VocabularyTrie keys;

  private Predictor(
      Model model,
      RankerModel knowledge,
      boolean adapts,
      Blocklist blocklist,
      @Nullable Profile profile,
      @Nullable VocabularyTrie keys) {
    this.knowledge = knowledge;
    this.adapts = adapts && SmoothingRules.of(model.info().smoothing()).allowsReranking();
    this.model = model;
    this.settings = model.info().text();
    this.language = Language.of(settings.language());
    this.blocklist = blocklist;
    this.profile = profile;
    this.keys = keys;
    WordRules rules = profile == null ? WordRules.DEFAULT : profile.store().view(settings).rules();
    this.words = new WordCache(model, language, blocklist, rules);
  }

  /**
   * A predictor that adapts to the text that it is given, and leaves out the offensive words of the
   * model's language. A neural part is loaded now, so keep the predictor for more than one query.
   */
  public static Predictor of(Model model) {
    Blocklist offensive = Blocklist.of(model.info().text().language());
    return new Predictor(model, new RankerModel(model), true, offensive, null, null);
  }

  /**
   * A predictor that does or does not favour the words from earlier in the text. Nothing is stored
   * either way, and a model of {@code mle} never adapts.
   */
  public Predictor withAdaptation(boolean adapts) {
    return new Predictor(model, knowledge, adapts, blocklist, profile, keys);
  }

  /** A predictor that leaves out the words of this list instead. */
  public Predictor withBlocklist(Blocklist blocklist) {
    return new Predictor(model, knowledge, adapts, blocklist, profile, keys);
  }

  /**
   * A predictor that mixes this profile with the model, and obeys its blocked, allowed and
   * forgotten words. It sees each change to the profile at once, and one that another process makes
   * within a millisecond. From now on the profile learns in this model's language.
   */
  public Predictor withProfile(Profile profile) {
    profile.learnIn(language);
    return new Predictor(model, knowledge, adapts, blocklist, profile, keys);
  }

  public Model model() {
    return model;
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
      return !SmoothingRules.of(model.info().smoothing()).allowsReranking()
          ? exactFirst(query, letters, k)
          : query.best(k, typed(letters, true));
    }
  }

  /** Nothing re-ranks the textbook baseline, so corrections only fill the places that are left. */
  private List<Suggestion> exactFirst(Query query, String letters, int k) {
    List<Suggestion> found = new ArrayList<>(query.best(k, typed(letters, false)));
    if (found.size() < k) {
      for (Suggestion forgiven : query.best(k, typed(letters, true))) {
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
        suggestion.fromProfile() ? TextSettings.Tokens.ALL : settings.tokens();
    return ContextWords.last(suggestion.contextLength(), text, end, language, tokens);
  }

  /**
   * The probability that {@link #next} gives this word after the text, in any case and whether it
   * is blocked or not. It is 0 if the word is not in the model, the profile or the text.
   */
  public double probability(String text, String word) {
    try (Query query = query(text, text.length())) {
      return query.probability(keyOfRaw(word));
    }
  }

  /** The word in the case that {@link #next} would give it after the text, if it is known. */
  public String spelling(String text, String word) {
    try (Query query = query(text, text.length())) {
      return query.spellingHere(keyOfRaw(word));
    }
  }

  public boolean shortlistsFavourites() {
    return knowledge.shortlistsTopWords;
  }

  public RankerTrainer.Example example(String text, String word) {
    try (Query query = query(text, text.length())) {
      return query.example(keyOfRaw(word));
    }
  }

  private Query query(String text, int end) {
    WordCache current = words;
    PhraseIndex index = null;
    if (profile != null) {
      SharedStore.View view = profile.store().view(settings);
      index = view.index();
      if (!current.follows(view.rules())) {
        current = new WordCache(model, language, blocklist, view.rules());
        words = current;
      }
    }
    RankerModel ranked = adapts || knowledge.net != null ? knowledge : null;
    return new Query(new Query.Means(model, language, current, ranked, adapts, index), text, end);
  }

  private Query.Typed typed(String letters, boolean fuzzy) {
    VocabularyTrie known = keys();
    FuzzyPrefix prefix = new FuzzyPrefix(keyOf(letters), known.keyboard, fuzzy);
    return new Query.Typed(
        prefix, prefix.exact(known.trie), known, new TypedCase(language, letters));
  }

  private VocabularyTrie keys() {
    VocabularyTrie known = keys;
    if (known == null) {
      known = new VocabularyTrie(model);
      keys = known;
    }
    return known;
  }

  private String keyOfRaw(String word) {
    return settings.tokens().foldsCase()
        ? keyOf(NormalForm.of(word.toCharArray(), 0, word.length()))
        : word;
  }

  private String keyOf(String word) {
    return settings.tokens().foldsCase() ? language.fold(word) : word;
  }

  private static boolean wantsAny(int k) {
    if (k < 0) {
      throw new ForewordException("The number of suggestions cannot be " + k + ".");
    }
    return k > 0;
  }
}
