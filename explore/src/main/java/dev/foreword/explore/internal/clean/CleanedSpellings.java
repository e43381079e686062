package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.internal.token.Characters;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.vocabulary.SpellingQueue;
import dev.foreword.internal.vocabulary.SpellingTable;
import dev.foreword.predict.Blocklist;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One thread's cache of cleaned spellings. A costly step such as stemming runs once for each
 * distinct word, not for each token.
 */
public final class CleanedSpellings {
  /** Starts the key of a token that is no word, which a word's spelling never holds. */
  private static final char NOT_A_WORD = '\u0001';

  /** Receives one spelling, as it was written and as it is cleaned. */
  interface Visitor {
    void visit(int id, String spelling, String term, int effectBits, long count);
  }

  private final Cleaning cleaning;
  private final Language language;
  private final Blocklist blocklist;
  private final Set<String> stopWords;
  private final UnaryOperator<String> stemmer;
  private final SpellingTable spellings = new SpellingTable();
  private @Nullable AsciiTransliterator ascii;
  private int cleanedCount = spellings.size();

  /** Null where the term is the spelling. */
  private @Nullable String[] terms = new String[1 << 10];

  private char[] effects = new char[terms.length];
  private char[] key = {NOT_A_WORD};

  public CleanedSpellings(Cleaning cleaning, Blocklist blocklist, Set<String> stopWords) {
    this.cleaning = cleaning;
    this.language = Language.of(cleaning.text().language());
    this.blocklist = blocklist;
    this.stopWords = stopWords;
    this.stemmer =
        cleaning.takes(Step.STEM)
            ? Snowball.stemmer(cleaning.text().language())
            : UnaryOperator.identity();
  }

  /**
   * A queue that counts words and puts their ids in the array. The ids are valid after {@link
   * #flush}.
   */
  SpellingQueue newQueue(int[] ids) {
    return new SpellingQueue(spellings, ids);
  }

  void flush(SpellingQueue queue) {
    queue.flush();
    while (cleanedCount < spellings.size()) {
      clean(spellings.spelling(cleanedCount), true);
    }
  }

  /** Counts a token that is not a word, and returns its id. The queue must have been flushed. */
  int addNonWord(char[] text, int start, int end) {
    int length = end - start + 1;
    if (key.length < length) {
      key = Arrays.copyOf(key, 2 * length);
    }
    System.arraycopy(text, start, key, 1, length - 1);
    int id = spellings.add(key, 0, length, false);
    if (id == cleanedCount) {
      clean(spellings.spelling(id).substring(1), false);
    }
    return id;
  }

  boolean isKept(int id) {
    return CleaningEffects.isKept(effects[id]);
  }

  boolean isStopWord(int id) {
    return CleaningEffects.has(effects[id], CleaningEffects.STOP_WORD);
  }

  String term(int id) {
    String term = terms[id];
    return term != null ? term : spellings.spelling(id);
  }

  public long bytes() {
    return spellings.bytes();
  }

  void forEach(Visitor visitor) {
    spellings.forEach(
        (id, spelling, count, leading) ->
            visitor.visit(
                id, spelling, Objects.requireNonNullElse(terms[id], spelling), effects[id], count));
  }

  private void clean(String spelling, boolean isWord) {
    String folded = language.fold(spelling);
    String cased = cleaning.takes(Step.CASE) ? folded : spelling;
    // The last letter of an abbreviation such as "u.s" is not a suffix.
    boolean stems = isWord && cleaning.takes(Step.STEM) && folded.indexOf('.') < 0;
    String stemmed = stems ? stem(cased, folded) : cased;
    String term = cleaning.takes(Step.ASCII) ? toAscii(stemmed) : stemmed;
    int changes =
        change(Step.CASE, spelling, cased)
            | change(Step.STEM, cased, stemmed)
            | change(Step.ASCII, stemmed, term);
    boolean isListed = isWord && stopWords.contains(WordLists.keyOfFolded(folded));
    Step removedBy = removal(spelling, term, isWord, isListed);
    boolean isStopWord = isListed && removal(spelling, term, isWord, false) == null;
    int kind = (isWord ? CleaningEffects.WORD : 0) | (isStopWord ? CleaningEffects.STOP_WORD : 0);
    if (cleanedCount == terms.length) {
      terms = Arrays.copyOf(terms, 2 * cleanedCount);
      effects = Arrays.copyOf(effects, 2 * cleanedCount);
    }
    terms[cleanedCount] = changes == 0 && isWord ? null : term;
    effects[cleanedCount++] =
        (char) (kind | (removedBy == null ? changes : CleaningEffects.removedBy(removedBy)));
  }

  private @Nullable Step removal(String spelling, String term, boolean isWord, boolean isStopWord) {
    boolean isTag = !isWord && spelling.startsWith("#");
    if (isWord ? blocklist.blocks(spelling) : isTag && blocklist.blocks(spelling.substring(1))) {
      return Step.PROFANITY;
    }
    if (isStopWord && cleaning.takes(Step.STOP_WORDS)) {
      return Step.STOP_WORDS;
    }
    if (term.isEmpty()) {
      return cleaning.takes(Step.ASCII) ? Step.ASCII : Step.CASE;
    }
    boolean isShort = isWord && term.codePointCount(0, term.length()) < cleaning.minLength();
    return isShort ? Step.MIN_LENGTH : null;
  }

  private static int change(Step step, String before, String after) {
    return after.equals(before) ? 0 : CleaningEffects.changedBy(step);
  }

  /** Stemmers know lower case alone, so the letters that the stem keeps get their case back. */
  private String stem(String term, String folded) {
    String stem = stemmer.apply(folded);
    if (stem.isEmpty() || stem.equals(folded)) {
      return term;
    }
    if (term.length() != folded.length()) {
      return stem;
    }
    char[] letters = stem.toCharArray();
    for (int at = 0; at < Math.min(letters.length, term.length()); at++) {
      boolean wasCapital = term.charAt(at) != folded.charAt(at);
      if (wasCapital) {
        boolean same = letters[at] == folded.charAt(at);
        letters[at] = same ? term.charAt(at) : Character.toUpperCase(letters[at]);
      }
    }
    return new String(letters);
  }

  private String toAscii(String term) {
    if (Characters.isAscii(term)) {
      return term;
    }
    if (ascii == null) {
      ascii = new AsciiTransliterator();
    }
    String plain = ascii.of(term);
    // Some letters with no case of their own come out as capitals.
    return cleaning.takes(Step.CASE) ? plain.toLowerCase(Locale.ROOT) : plain;
  }
}
