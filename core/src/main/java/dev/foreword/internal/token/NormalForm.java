package dev.foreword.internal.token;

import java.text.Normalizer;

/** Unicode normalisation, so that spellings that look the same compare equal. */
public final class NormalForm {
  private static final int FIRST_JOINING_SCRIPT = 0x600;

  /** More combining marks in a row than this are too long to be a word, even once composed. */
  private static final int MAX_MARKS = Tokenizer.MAX_WORD_LENGTH + 8;

  private NormalForm() {}

  /** The text composed (NFC), without invisible marks, with plain apostrophes and hyphens. */
  public static String of(char[] text, int start, int end) {
    StringBuilder normal = new StringBuilder(end - start);
    boolean mayCompose = false;
    int previous = ' ';
    for (int at = start; at < end; ) {
      int c = Character.codePointAt(text, at, end);
      at += Character.charCount(c);
      if (Characters.isApostrophe(c)) {
        normal.append('\'');
      } else if (c == '‐' || c == '‑') {
        normal.append('-');
      } else if ((c >= 'ﬀ' && c <= 'ﬆ') || c == '＠' || c == '＃') {
        normal.append(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC));
      } else if (!Characters.isInvisible(c) || isPartOfSpelling(c, previous)) {
        normal.appendCodePoint(c);
        mayCompose |= c >= 0x300 && (c < 0x400 || c > 0x482) && (c < 0x2010 || c > 0x2030);
      }
      previous = c;
    }
    return mayCompose ? composed(normal) : normal.toString();
  }

  /**
   * The text in NFC. The JDK takes quadratic time to sort a run of combining marks, so the end of
   * an overlong run is left as it is.
   */
  public static String composed(CharSequence text) {
    StringBuilder pieces = new StringBuilder(text.length());
    int start = 0;
    for (int at = 0, marks = 0; at < text.length(); ) {
      int c = Character.codePointAt(text, at);
      marks = Characters.isMark(c) ? marks + 1 : 0;
      if (marks == MAX_MARKS) {
        pieces.append(Normalizer.normalize(text.subSequence(start, at), Normalizer.Form.NFC));
      }
      at += Character.charCount(c);
      if (marks >= MAX_MARKS) {
        pieces.appendCodePoint(c);
        start = at;
      }
    }
    CharSequence rest = text.subSequence(start, text.length());
    return pieces.append(Normalizer.normalize(rest, Normalizer.Form.NFC)).toString();
  }

  /** Persian and the Indic scripts spell with the joiners, so suggestions keep them. */
  private static boolean isPartOfSpelling(int c, int previous) {
    return (c == Characters.ZERO_WIDTH_JOINER || c == Characters.ZERO_WIDTH_NON_JOINER)
        && previous >= FIRST_JOINING_SCRIPT
        && previous < 0x1000
        && Characters.isWordPart(previous);
  }
}
