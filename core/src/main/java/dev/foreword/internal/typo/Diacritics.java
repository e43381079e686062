package dev.foreword.internal.typo;

import dev.foreword.internal.token.Characters;
import java.text.Normalizer;

/** Which letters and signs people leave out or type plain, without it being a typo. */
final class Diacritics {
  /** The plain form of every sign that people leave out. It shares its slot with none of a to z. */
  static final int OPTIONAL = 0x1F;

  /** Letters that Unicode does not take apart, and what people type for each. */
  private static final String SPECIAL = "ıøđðłħς";

  private static final String PLAIN = "ioddlhσ";

  /** By letter, for the Latin, Greek and Cyrillic scripts; 0 until it is first needed. */
  private static final char[] KNOWN = new char[0x2000];

  private Diacritics() {}

  /** The letter in lower case and without accents. */
  static int plain(int letter) {
    if (letter >= KNOWN.length) {
      return letter;
    }
    if (KNOWN[letter] == 0) {
      KNOWN[letter] = findPlain((char) letter);
    }
    return KNOWN[letter];
  }

  /** Anything that ordinary words are made of, as digits and symbols are not. */
  static boolean isSpelling(int c) {
    return isOptional(c) || (Characters.isWordPart(c) && !Character.isDigit(c));
  }

  /** An apostrophe, a hyphen, or an accent that has no composed form. */
  private static boolean isOptional(int sign) {
    return sign == '\'' || sign == '-' || (sign >= 0x300 && sign < 0x370);
  }

  private static char findPlain(char letter) {
    if (isOptional(letter)) {
      return OPTIONAL;
    }
    char lower = Character.toLowerCase(letter);
    if (lower < 0xC0 || (lower >= 0x530 && lower < 0x1E00)) {
      return lower;
    }
    int special = SPECIAL.indexOf(lower);
    return special >= 0
        ? PLAIN.charAt(special)
        : Normalizer.normalize(String.valueOf(lower), Normalizer.Form.NFD).charAt(0);
  }
}
