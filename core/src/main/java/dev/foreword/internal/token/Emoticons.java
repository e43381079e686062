package dev.foreword.internal.token;

/** Finds emoticons, whose full stops end no sentence and whose letters are no words. */
final class Emoticons {
  private static final String MOUTHS = ")(DPp/";

  /**
   * These count only after white space, since {@code Luke:3} and {@code [note:]} have no emoticon.
   */
  private static final String RARE_MOUTHS = MOUTHS + "OoSs|*][3";

  private static final String UPRIGHT_EYES = "-^><*=~;°";

  private Emoticons() {}

  /** The end of the emoticon at {@code start}, or {@code start}. */
  static int end(char[] text, int start, int end, boolean startsRun) {
    int at = Math.max(sidewaysEnd(text, start, end, startsRun), uprightEnd(text, start, end));
    return at > start && Characters.startsWord(Characters.at(text, at, end)) ? start : at;
  }

  /** Such as {@code :-)} or {@code <3}. */
  private static int sidewaysEnd(char[] text, int start, int end, boolean startsRun) {
    int at = start + 1;
    String mouths;
    switch (text[start]) {
      case ':', ';', '=' -> {
        mouths = startsRun ? RARE_MOUTHS : MOUTHS;
        at += at < end && (text[at] == '-' || text[at] == '\'') ? 1 : 0;
      }
      case '<' -> {
        mouths = "3";
        at += at < end && text[at] == '/' ? 1 : 0;
      }
      default -> {
        return start;
      }
    }
    return at < end && mouths.indexOf(text[at]) >= 0 ? Punctuation.repeatEnd(text, at, end) : start;
  }

  /** Such as {@code -.-} or {@code ^__^}. */
  private static int uprightEnd(char[] text, int start, int end) {
    int mouth = start + 1;
    if (mouth == end || (text[mouth] != '.' && text[mouth] != '_') || !isEye(text[start])) {
      return start;
    }
    int at = text[mouth] == '_' ? Punctuation.repeatEnd(text, mouth, end) : mouth + 1;
    return at < end && isEye(text[at]) ? at + 1 : start;
  }

  private static boolean isEye(char c) {
    return UPRIGHT_EYES.indexOf(c) >= 0;
  }
}
