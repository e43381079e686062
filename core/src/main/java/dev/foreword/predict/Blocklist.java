package dev.foreword.predict;

import dev.foreword.internal.filter.WordList;
import dev.foreword.internal.token.NormalForm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The words that are never suggested: profanity, slurs and explicit sexual slang, and any that the
 * user adds. Immutable, and safe to share between threads.
 *
 * <p>Blocking a word also blocks its inflections, possessives, hyphenated forms, common compounds,
 * and stretched or dotted spellings. It does not block a word that merely contains its letters.
 */
public final class Blocklist {
  /** The list of English swearing that other languages borrow, and that is innocent in none. */
  private static final String BORROWED = "borrowed";

  private static final Set<String> CLITICS = Set.of("", "s", "d", "ll", "ve", "re", "n", "em");
  private static final Set<String> ELISIONS = Set.of("", "l", "d", "j", "m", "t", "qu", "un");

  /** Each stretched run is tried as one letter and as two; past this many runs, only as one. */
  private static final int MAX_RUNS_TRIED = 4;

  private final String language;
  private final List<WordList> lists;

  /** How many of the lists, from the first, are built in. */
  private final int builtIn;

  private final Set<String> allowed;

  private Blocklist(String language, List<WordList> lists, int builtIn, Set<String> allowed) {
    this.builtIn = builtIn;
    this.language = language;
    this.lists = lists;
    this.allowed = allowed;
  }

  /**
   * Returns the built-in list for a language tag such as {@code en} or {@code de-AT}. Every
   * language, with or without a list of its own, blocks the English swearing that is used the world
   * over.
   */
  public static Blocklist of(String language) {
    String code = primaryCode(language);
    List<WordList> lists = List.of(WordList.builtIn(BORROWED), WordList.builtIn(code));
    return new Blocklist(code, lists, lists.size(), Set.of());
  }

  /** Returns a list that blocks nothing. Words added to it are inflected as English. */
  public static Blocklist none() {
    return new Blocklist("en", List.of(), 0, Set.of());
  }

  /** Returns a list that also blocks these words and their forms, unless they are allowed. */
  public Blocklist blocking(Collection<String> words) {
    if (words.isEmpty()) {
      return this;
    }
    List<WordList> more = new ArrayList<>(lists);
    more.add(WordList.builtIn(language).withOnly(foldAll(words)));
    return new Blocklist(language, more, builtIn, allowed);
  }

  /**
   * Returns a list that lets these words through, with their possessives and hyphenated forms.
   * Allowing wins over blocking, whichever came first.
   */
  public Blocklist allowing(Collection<String> words) {
    Set<String> more = foldAll(words);
    more.addAll(allowed);
    return new Blocklist(language, lists, builtIn, more);
  }

  /** Returns this list for a model of another language: its built-in part is that language's. */
  Blocklist forLanguage(String other) {
    if (builtIn == 0) {
      return this;
    }
    Blocklist base = of(other);
    List<WordList> all = new ArrayList<>(base.lists);
    all.addAll(lists.subList(builtIn, lists.size()));
    return new Blocklist(base.language, all, base.builtIn, allowed);
  }

  /** Returns a list with only the words that were added to this one. */
  Blocklist withoutBuiltIn() {
    return new Blocklist(language, lists.subList(builtIn, lists.size()), 0, allowed);
  }

  /** Tells whether a word is blocked. Its case and the shape of its apostrophe do not matter. */
  public boolean blocks(String word) {
    if (lists.isEmpty()) {
      return false;
    }
    String folded = fold(word);
    for (WordList list : lists) {
      if (blocks(list, folded)) {
        return true;
      }
    }
    return false;
  }

  private boolean blocks(WordList list, String word) {
    if (passes(list, word)) {
      return false;
    }
    String bare = withoutClitics(word);
    if (bare.length() < word.length() && list.contains(word)) {
      return true;
    }
    if (passes(list, bare)) {
      return false;
    }
    return nextJoiner(bare, 0) < bare.length()
        ? blocksJoined(list, bare)
        : blocksStretched(list, bare);
  }

  private boolean passes(WordList list, String word) {
    return allowed.contains(word) || list.isException(word);
  }

  /** Tries each part ({@code kick-ass}), then all parts as one word ({@code f.u.c.k}). */
  private boolean blocksJoined(WordList list, String word) {
    if (list.contains(word)) {
      return true;
    }
    StringBuilder whole = new StringBuilder(word.length());
    boolean hasAllowedPart = false;
    for (int start = 0; start < word.length(); ) {
      int end = nextJoiner(word, start);
      String part = withoutClitics(word.substring(start, end));
      if (blocksStretched(list, part)) {
        return true;
      }
      hasAllowedPart |= allowed.contains(part);
      whole.append(word, start, end);
      start = end + 1;
    }
    String joined = whole.toString();
    if (hasAllowedPart || passes(list, joined)) {
      return false;
    }
    // Looser matches could span two innocent parts, as in "cash-item".
    return (list.contains(joined) || list.startsWithRoot(joined));
  }

  private boolean blocksStretched(WordList list, String word) {
    if (passes(list, word)) {
      return false;
    }
    if (list.matches(word)) {
      return true;
    }
    int runs = Math.min(stretchedRuns(word), MAX_RUNS_TRIED);
    boolean found = false;
    for (int doubled = 0; runs > 0 && doubled < 1 << runs; doubled++) {
      String plain = shrink(word, doubled);
      if (passes(list, plain)) {
        return false;
      }
      found |= list.matches(plain);
    }
    return found;
  }

  private static int stretchedRuns(String word) {
    int runs = 0;
    for (int start = 0; start < word.length(); ) {
      int end = endOfRun(word, start);
      runs += isStretched(word, start, end) ? 1 : 0;
      start = end;
    }
    return runs;
  }

  /** Cuts the nth stretched run to two letters if bit n of {@code doubled} is set, else to one. */
  private static String shrink(String word, int doubled) {
    StringBuilder plain = new StringBuilder();
    int choices = doubled;
    for (int start = 0; start < word.length(); ) {
      int end = endOfRun(word, start);
      int kept = end - start;
      if (isStretched(word, start, end)) {
        kept = 1 + (choices & 1);
        choices >>= 1;
      }
      plain.append(word, start, start + kept);
      start = end;
    }
    return plain.toString();
  }

  /** Three of a letter, or a final pair that ordinary spelling hardly has, as in {@code damnn}. */
  private static boolean isStretched(String word, int start, int end) {
    if (end - start != 2) {
      return end - start > 2;
    }
    return end == word.length() && end > 4 && "bcdghkmnpy".indexOf(word.charAt(start)) >= 0;
  }

  private static int endOfRun(String word, int start) {
    int end = start + 1;
    while (end < word.length() && word.charAt(end) == word.charAt(start)) {
      end++;
    }
    return end;
  }

  private static int nextJoiner(String word, int from) {
    for (int i = from; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c == '-' || c == '.' || c == '_') {
        return i;
      }
    }
    return word.length();
  }

  /** Drops {@code 's} or {@code l'} and their like. The rest of {@code don't} is not a word. */
  private static String withoutClitics(String word) {
    int last = word.lastIndexOf('\'');
    if (last < 0) {
      return word;
    }
    String bare = CLITICS.contains(word.substring(last + 1)) ? word.substring(0, last) : word;
    int first = bare.indexOf('\'');
    return first >= 0 && ELISIONS.contains(bare.substring(0, first))
        ? bare.substring(first + 1)
        : bare;
  }

  private static Set<String> foldAll(Collection<String> words) {
    Set<String> folded = new HashSet<>();
    for (String word : words) {
      if (!word.isBlank()) {
        folded.add(fold(word.strip()));
      }
    }
    return folded;
  }

  private static String fold(String word) {
    for (int i = 0; i < word.length(); i++) {
      // Nothing below the combining marks needs more than its case changed, but for Turkish İ.
      if (word.charAt(i) >= '\u0300' || word.charAt(i) == 'İ') {
        return NormalForm.composed(word)
            .replace('İ', 'i')
            .toLowerCase(Locale.ROOT)
            .replace('’', '\'')
            .replace('ʼ', '\'')
            .replace('\u2010', '-')
            .replace('\u2011', '-')
            .replace('ё', 'е');
      }
    }
    return word.toLowerCase(Locale.ROOT);
  }

  private static String primaryCode(String tag) {
    String lower = tag.strip().toLowerCase(Locale.ROOT);
    int end = 0;
    while (end < lower.length() && lower.charAt(end) >= 'a' && lower.charAt(end) <= 'z') {
      end++;
    }
    String code = lower.substring(0, end);
    return code.equals("nb") || code.equals("nn") ? "no" : code;
  }
}
