package dev.foreword.internal.casing;

import dev.foreword.internal.token.Language;

/** Gives a word the case that its first letters were typed in. Different words stay different. */
public final class TypedCase {
  private final Language language;
  private final String typed;
  private final int capitals;
  private final boolean allCapitals;

  public TypedCase(Language language, String typed) {
    this.language = language;
    this.typed = typed;
    int upper = 0;
    boolean hasLower = false;
    for (int at = 0; at < typed.length(); at++) {
      int c = typed.codePointAt(at);
      upper += Character.isUpperCase(c) || Character.isTitleCase(c) ? 1 : 0;
      hasLower |= Character.isLowerCase(c);
    }
    capitals = upper;
    allCapitals = upper > 1 && !hasLower;
  }

  /** Small letters keep the capitals that the word usually has, as in {@code Oslo}. */
  public String apply(String spelling) {
    if (capitals == 0 || spelling.startsWith(typed)) {
      return spelling;
    }
    if (allCapitals) {
      return upperCase(spelling);
    }
    boolean startsSmall = Character.isLowerCase(typed.codePointAt(0));
    if ((capitals > 1 || startsSmall) && typed.length() <= spelling.length()) {
      String asTyped = typed.concat(spelling.substring(typed.length()));
      if (isSameWord(asTyped, spelling)) {
        return asTyped;
      }
    }
    return startsSmall ? spelling : language.capitalise(spelling);
  }

  /** A letter whose capitals spell another word, as those of {@code ß} do, stays small. */
  private String upperCase(String spelling) {
    String whole = language.upperCase(spelling);
    if (isSameWord(whole, spelling)) {
      return whole;
    }
    StringBuilder upper = new StringBuilder();
    for (int letter : spelling.codePoints().toArray()) {
      String small = Character.toString(letter);
      String capital = language.upperCase(small);
      upper.append(isSameWord(capital, small) ? capital : small);
    }
    return isSameWord(upper.toString(), spelling) ? upper.toString() : spelling;
  }

  private boolean isSameWord(String one, String other) {
    return language.fold(one).equals(language.fold(other));
  }
}
