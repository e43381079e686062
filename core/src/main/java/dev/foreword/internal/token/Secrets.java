package dev.foreword.internal.token;

/**
 * Tells keys and generated passwords from words.
 *
 * <p>Each pair of neighbouring characters scores up if it is rare in words and common in random
 * text, and otherwise down. A secret has a substring with a high score, which Kadane's algorithm
 * finds. So a prefix such as {@code sk-proj-} hides nothing, and the few odd pairs of a long
 * compound or of {@code McDonald's} do not add up.
 */
public final class Secrets {
  /** Nothing shorter is taken for a secret. */
  static final int MIN_LENGTH = 8;

  private static final int MIN_DISTINCT_CHARACTERS = 6;

  private static final int RARE_PAIR = 3;
  private static final int VERY_RARE_PAIR = 4;
  private static final int COMMON_PAIR = -1;
  private static final int THRESHOLD = 10;

  /** Letters and digits alone, mixed: no word is this long and has a digit inside. */
  private static final int CODE_LENGTH = 16;

  /** The length of Apple's passwords, which are made to look like three words. */
  private static final int APPLE_PASSWORD_LENGTH = 20;

  /** These join words or stand between them in ordinary prose. */
  private static final String PROSE_MARKS = "-_'.,/\"";

  /**
   * Each letter, and the consonants that commonly follow it in European languages and in pinyin. A
   * vowel may follow any letter but {@code q}, and any consonant may follow one that is not listed.
   */
  private static final String CLUSTERS =
      "b:lrs c:hklrstz d:ghjlmnrsvwz f:lrst g:hlnrst h:dlmnrtw j:dkmnrst k:hlnrstw l:bcdfghjkmnpstv"
          + " m:bcnps n:bcdfghjklmstvz p:fhlmrst q:u r:bcdfghjklmnpstvwz s:bcdfghjklmnpqtvwz"
          + " t:bcfghjlmrswz v:lnr w:bhlnrs x:cpt y:bcdgjklmnprstvw z:cdhklmnw";

  private static final boolean[] RARE_PAIRS = new boolean[26 * 26];

  static {
    for (String entry : CLUSTERS.split(" ", -1)) {
      char first = entry.charAt(0);
      String usual = first == 'q' ? entry : entry.concat("aeiouy");
      for (char next = 'a'; next <= 'z'; next++) {
        RARE_PAIRS[pair(first, next)] = usual.indexOf(next) < 0;
      }
    }
  }

  private Secrets() {}

  /** Whether the token, in the case that it was written in, looks generated. */
  public static boolean isSecret(String token) {
    return token.length() >= MIN_LENGTH && isSecret(token.toCharArray(), 0, token.length());
  }

  static boolean isSecret(char[] text, int start, int end) {
    if (end - start < MIN_LENGTH) {
      return false;
    }
    int score = 0;
    int best = 0;
    for (int at = start + 1; at < end; at++) {
      char before = at > start + 1 ? text[at - 2] : ' ';
      score = Math.max(0, score + score(before, text[at - 1], text[at]));
      best = Math.max(best, score);
    }
    if (best >= THRESHOLD) {
      return !isRepetitive(text, start, end);
    }
    return end - start >= CODE_LENGTH
        && (isCode(text, start, end) || endsInApplePassword(text, start, end));
  }

  /** The score of the pair {@code first}, {@code next}. */
  private static int score(char before, char first, char next) {
    if (isLetter(first) && isLetter(next)) {
      if (isLower(first) && !isLower(next)) {
        // The parts of a camel-case word mostly have more than one small letter, but for "Mc".
        return isUpper(before) && first != 'c' ? VERY_RARE_PAIR : RARE_PAIR;
      }
      boolean endsCapitals = isLower(next) && isUpper(first) && isUpper(before);
      return (RARE_PAIRS[pair(first, next)] ? RARE_PAIR : COMMON_PAIR)
          + (endsCapitals ? RARE_PAIR : 0);
    }
    if (first >= 0x80 || next >= 0x80) {
      return -THRESHOLD; // generators use ASCII alone
    }
    if (isLetter(first) || isDigit(first)) {
      return (isLetter(first) ? isDigit(next) : isLetter(next)) ? RARE_PAIR : 0;
    }
    boolean inNumber = isDigit(next) && (isDigit(before) || (first == '$' && !isLetter(before)));
    boolean inProse = inNumber || before == ' ' || PROSE_MARKS.indexOf(first) >= 0;
    return !inProse && (isLetter(next) || isDigit(next)) ? VERY_RARE_PAIR : 0;
  }

  /** As {@code :D:D:D:D} and Roman numerals are: few different characters, or only theirs. */
  private static boolean isRepetitive(char[] text, int start, int end) {
    String token = new String(text, start, end - start);
    return token.chars().distinct().count() < MIN_DISTINCT_CHARACTERS
        || token.chars().allMatch(c -> "MDCLXVI".indexOf(c) >= 0);
  }

  private static boolean isCode(char[] text, int start, int end) {
    int length = 0;
    boolean innerDigit = false;
    boolean digitAfterLetter = false;
    for (int at = start; at < end; at++) {
      if (isLetter(text[at])) {
        innerDigit |= digitAfterLetter;
      } else if (isDigit(text[at])) {
        digitAfterLetter |= length > 0 && isLetter(text[at - 1]);
      } else {
        length = -1;
        innerDigit = false;
        digitAfterLetter = false;
      }
      if (++length >= CODE_LENGTH && innerDigit) {
        return true;
      }
    }
    return false;
  }

  /** Three groups of six with one capital and one digit, as in {@code hupvEw-fodne1-qabjyg}. */
  private static boolean endsInApplePassword(char[] text, int first, int end) {
    int start = end - APPLE_PASSWORD_LENGTH;
    if (start < first || text[start + 6] != '-' || text[start + 13] != '-') {
      return false;
    }
    int lower = 0;
    int digits = 0;
    for (int at = start; at < end; at++) {
      lower += isLower(text[at]) ? 1 : 0;
      digits += isDigit(text[at]) ? 1 : 0;
    }
    return lower == 16 && digits == 1;
  }

  private static int pair(char first, char next) {
    return ((first | 0x20) - 'a') * 26 + (next | 0x20) - 'a';
  }

  private static boolean isLower(char c) {
    return c >= 'a' && c <= 'z';
  }

  private static boolean isUpper(char c) {
    return c >= 'A' && c <= 'Z';
  }

  private static boolean isLetter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
