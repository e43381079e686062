package dev.foreword.internal.rank;

import dev.foreword.internal.profile.PhraseIndex;
import dev.foreword.predict.Query;
import org.jspecify.annotations.Nullable;

/** Chooses how a word is written at one place in a text. */
public final class Speller {
  /** A rarer word that was typed with a capital in mid-sentence is taken for a name. */
  private static final double COMMON = 1e-4;

  private final Query.Means means;
  private final @Nullable RankingContext evidence;
  private final int firstWord;
  private final boolean atSentenceStart;

  public Speller(
      Query.Means means,
      @Nullable RankingContext evidence,
      int firstWord,
      boolean atSentenceStart) {
    this.means = means;
    this.evidence = evidence;
    this.firstWord = firstWord;
    this.atSentenceStart = atSentenceStart;
  }

  /** Whether the model, the profile or the text has the word. */
  public boolean knows(String key, int id) {
    PhraseIndex.Entry own = inProfile(key);
    return id >= firstWord || (own != null && own.isWord()) || inText(key, id) != null;
  }

  /** One of the model's words, in its usual spelling and in the case that the place calls for. */
  public String usual(int id, Query.@Nullable Typed typed) {
    if (typed != null) {
      return cased(means.words().spelling(id), typed);
    }
    return atSentenceStart ? means.words().capitalised(id) : means.words().spelling(id);
  }

  /** The user's habit comes first, then a name in the text, and then the model's usual spelling. */
  public String spell(String key, int id, Query.@Nullable Typed typed) {
    boolean known = id >= firstWord;
    PhraseIndex.Entry own = inProfile(key);
    if (own != null && (!known || own.isHabit())) {
      return cased(own.spelling(), typed);
    }
    CandidateFeatures word = inText(key, id);
    if (word != null && word.spelling != null && (!known || isName(word))) {
      return cased(word.spelling, typed);
    }
    return known ? usual(id, typed) : cased(key, typed);
  }

  private boolean isName(CandidateFeatures word) {
    return word.names == word.uses
        && word.unigram < COMMON
        && means.words().capitalised(word.id).equals(word.spelling);
  }

  private String cased(String spelling, Query.@Nullable Typed typed) {
    if (typed == null) {
      return atSentenceStart ? means.language().capitalise(spelling) : spelling;
    }
    boolean foldsCase = means.model().info().text().tokens().foldsCase();
    return foldsCase ? typed.letterCase().apply(spelling) : spelling;
  }

  private PhraseIndex.@Nullable Entry inProfile(String key) {
    PhraseIndex profile = means.profile();
    return profile == null ? null : profile.entry(key);
  }

  private @Nullable CandidateFeatures inText(String key, int id) {
    return evidence == null ? null : evidence.shortlisted(key, id);
  }
}
