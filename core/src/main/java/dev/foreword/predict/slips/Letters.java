package dev.foreword.predict.slips;

import dev.foreword.text.token.Characters;
import java.text.Normalizer;

/** Which letters and signs people leave out or type plain, without it being a slip. */
final class Letters {
  /** Letters that Unicode does not take apart, and what people type for each. */
  private static final String SPECIAL = "ıøđðłħς";

  private static final String PLAIN = "ioddlhσ";

  private Letters() {}

  /** The letter in lower case and without accents. */
  static int plain(int letter) {
    int lower = Character.toLowerCase(letter);
    boolean isAlphabetic = lower < 0x530 || (lower >= 0x1E00 && lower < 0x2000);
    if (lower < 0xC0 || !isAlphabetic) {
      return lower;
    }
    int special = SPECIAL.indexOf(lower);
    return special >= 0
        ? PLAIN.charAt(special)
        : Normalizer.normalize(Character.toString(lower), Normalizer.Form.NFD).charAt(0);
  }

  /** Anything that ordinary words are made of, as digits and symbols are not. */
  static boolean isSpelling(int c) {
    return isOptional(c) || (Characters.isWordPart(c) && !Character.isDigit(c));
  }

  /** An apostrophe, a hyphen, or an accent that has no composed form. */
  static boolean isOptional(int sign) {
    return sign == '\'' || sign == '-' || (sign >= 0x300 && sign < 0x370);
  }
}
