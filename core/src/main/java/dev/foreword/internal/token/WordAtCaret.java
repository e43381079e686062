package dev.foreword.internal.token;

import dev.foreword.predict.Span;
import dev.foreword.text.TextSettings;
import org.jspecify.annotations.Nullable;

/**
 * What is being typed at a caret. The tokenizer decides, so it is what training would call a word.
 *
 * @param start where the word starts in the text; the caret, if no word is being typed
 * @param letters the word so far, in normal form; empty between words, and null inside something
 *     that no word may be put in, such as a number or an address
 */
public record WordAtCaret(int start, @Nullable String letters) {
  public static WordAtCaret before(
      String text, int caret, Language language, TextSettings.Tokens tokens) {
    int run = caret;
    boolean plain = true;
    for (; run > 0 && !Characters.isSpace(text.charAt(run - 1)); run--) {
      if (caret - run == Tokenizer.MAX_RUN_LENGTH) {
        return new WordAtCaret(caret, null);
      }
      char c = text.charAt(run - 1);
      plain &= (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
    if (plain && caret - run <= Tokenizer.MAX_WORD_LENGTH) {
      return new WordAtCaret(run, text.substring(run, caret));
    }
    char[] typed = text.substring(run, caret).toCharArray();
    if (tokens == TextSettings.Tokens.PRETOKENIZED) {
      return new WordAtCaret(run, new String(typed).replace("\0", ""));
    }
    String letters = lastWord(NormalForm.of(typed, 0, typed.length), language);
    int start = letters == null || letters.isEmpty() ? caret : run + startOf(letters, typed);
    return new WordAtCaret(start, letters);
  }

  /** The word with its tail after the caret. */
  public static Span around(String text, int caret, Language language, TextSettings.Tokens tokens) {
    int start = before(text, caret, language, tokens).start;
    int end = caret;
    int limit = Math.min(text.length(), start + Tokenizer.MAX_RUN_LENGTH);
    for (int at = caret; start < caret && at < limit && !Characters.isSpace(text.charAt(at)); ) {
      int c = text.codePointAt(at);
      boolean touches = at == end;
      at += Character.charCount(c);
      boolean joins = Characters.isWordPart(c) || tokens == TextSettings.Tokens.PRETOKENIZED;
      if (joins && !touches && before(text, at, language, tokens).start != start) {
        break;
      }
      end = joins ? at : end;
    }
    return new Span(start, end);
  }

  private static @Nullable String lastWord(String run, Language language) {
    if (run.isEmpty()) {
      return "";
    }
    if (run.regionMatches(true, 0, "www.", 0, 4)) {
      return null;
    }
    int last = run.codePointBefore(run.length());
    // After a sign, one more letter shows whether a word or an address is under way.
    boolean endsInSign = !Characters.isWordPart(last);
    String probe = endsInSign ? run.concat("a") : run;
    Token found = null;
    for (Token token : Token.read(probe, 0, probe.length(), language, TextSettings.Tokens.ALL)) {
      found = token instanceof Token.End ? found : token;
    }
    if (!(found instanceof Token.Word word)) {
      return null;
    }
    if (!endsInSign) {
      return word.text();
    }
    return last == '.' ? "" : word.text().substring(0, word.text().length() - 1);
  }

  /** The text as typed may differ in length from its normal form, as with combining accents. */
  private static int startOf(String letters, char[] typed) {
    int same = typed.length - letters.length();
    if (same >= 0 && letters.equals(new String(typed, same, letters.length()))) {
      return same;
    }
    // The last start from which the normal form holds all the letters, found by bisection.
    int low = 0;
    for (int high = typed.length - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (NormalForm.of(typed, middle, typed.length).endsWith(letters)) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
