package dev.foreword.predict;

import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.model.format.ContextMatch;
import dev.foreword.model.format.TopWords;
import dev.foreword.model.format.Vocabulary;
import dev.foreword.predict.Suggestion.Kind;
import dev.foreword.predict.profile.Lesson;
import dev.foreword.predict.profile.PhraseIndex;
import dev.foreword.predict.slips.Prefix;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One question about one place in a text: it gathers the sources, and words their answer. */
final class Query {
  /** The start of the word at that place. */
  record Typed(Prefix prefix, ModelKeys keys, TypedCase letterCase) {}

  private final Model model;
  private final Vocabulary vocabulary;
  private final Language language;
  private final WordCache words;
  private final @Nullable PhraseIndex profile;
  private final String text;
  private final int end;
  private final ContextMatch match;
  private final boolean atSentenceStart;

  /** The context is the text before {@code end}. */
  Query(
      Model model,
      Language language,
      WordCache words,
      @Nullable PhraseIndex profile,
      String text,
      int end) {
    this.model = model;
    this.vocabulary = model.file().vocabulary();
    this.language = language;
    this.words = words;
    this.profile = profile;
    this.text = text;
    this.end = end;
    TypedContext context = new TypedContext(model.file(), language, text, end);
    this.match = context.match();
    this.atSentenceStart = context.atSentenceStart();
  }

  /** The best words that fit what was typed, or of all; {@code k} is at least 1. */
  List<Suggestion> best(int k, @Nullable Typed typed) {
    ModelSource ngrams = new ModelSource(vocabulary, words, match, typed);
    return Collections.unmodifiableList(
        profile == null ? bestOfModel(ngrams, k, typed) : bestOfMixture(ngrams, profile, k, typed));
  }

  double probability(String key) {
    ModelSource ngrams = new ModelSource(vocabulary, words, match, null);
    if (profile == null) {
      double probability = ngrams.probability(key);
      return probability == 0 ? 0 : unscaled(probability, ngrams.contextLength(key));
    }
    profile.readLock().lock();
    try {
      return new Ranker(List.of(ngrams, profileSource(profile, null))).score(key, 1).score;
    } finally {
      profile.readLock().unlock();
    }
  }

  /** The key itself, if it is no known word. */
  String spellingHere(String key) {
    if (probability(key) == 0) {
      return key;
    }
    int id = new ModelSource(vocabulary, words, match, null).id(key);
    if (profile == null) {
      return words.spelling(id, atSentenceStart);
    }
    profile.readLock().lock();
    try {
      return cased(spelling(key, id, profile), null);
    } finally {
      profile.readLock().unlock();
    }
  }

  /** One source needs no ranker. */
  private List<Suggestion> bestOfModel(ModelSource ngrams, int k, @Nullable Typed typed) {
    TopWords top = ngrams.best(k, 0);
    List<Suggestion> suggestions = new ArrayList<>(top.size());
    for (int rank = 0; rank < top.size(); rank++) {
      int id = top.word(rank);
      int length = top.contextLength(rank);
      String word =
          typed == null
              ? words.spelling(id, atSentenceStart)
              : cased(words.spelling(id, false), typed);
      Kind kind = kind(typed, ngrams.weightOf(id));
      suggestions.add(new Suggestion(word, unscaled(top.score(rank), length), length, kind, false));
    }
    return suggestions;
  }

  private List<Suggestion> bestOfMixture(
      ModelSource ngrams, PhraseIndex index, int k, @Nullable Typed typed) {
    index.readLock().lock();
    try {
      Source own = profileSource(index, typed);
      List<Suggestion> suggestions = new ArrayList<>();
      for (Candidate best : new Ranker(List.of(ngrams, own)).best(k)) {
        boolean fromProfile = best.origin == own;
        suggestions.add(
            new Suggestion(
                cased(spelling(best.key, ngrams.id(best.key), index), typed),
                best.score,
                (fromProfile ? own : ngrams).contextLength(best.key),
                kind(typed, best.weight),
                fromProfile));
      }
      return suggestions;
    } finally {
      index.readLock().unlock();
    }
  }

  private Source profileSource(PhraseIndex index, @Nullable Typed typed) {
    String tail = text.substring(Tokenizer.tailStart(text, end, PhraseIndex.ORDER - 1), end);
    return new ProfileSource(
        index, words, Lesson.unfinished(tail, language), typed == null ? null : typed.prefix());
  }

  private String spelling(String key, int id, PhraseIndex index) {
    PhraseIndex.Entry own = index.entry(key);
    return own != null && (id < vocabulary.firstWord() || own.isHabit())
        ? own.spelling()
        : words.spelling(id, false);
  }

  private String cased(String spelling, @Nullable Typed typed) {
    if (typed == null) {
      return atSentenceStart ? language.capitalise(spelling) : spelling;
    }
    boolean keepsCase = model.info().text().tokens() == TextSettings.Tokens.PRETOKENIZED;
    return keepsCase ? spelling : typed.letterCase().apply(spelling);
  }

  /** Under {@code mle} the back-off weights only put the contexts in order. */
  private double unscaled(double score, int contextLength) {
    return model.info().smoothing() == Smoothing.MLE
        ? score / match.backoffTo(contextLength)
        : score;
  }

  private static Kind kind(@Nullable Typed typed, double weight) {
    if (typed == null) {
      return Kind.NEXT;
    }
    return weight < 1 ? Kind.CORRECTION : Kind.COMPLETION;
  }
}
