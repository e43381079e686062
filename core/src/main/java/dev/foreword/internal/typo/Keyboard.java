package dev.foreword.internal.typo;

import java.util.Arrays;
import java.util.Locale;

/** Which keys touch. A language's own layout counts as well as QWERTY, which many use for it. */
public final class Keyboard {
  private static final String[] QWERTY = {"qwertyuiop", "asdfghjkl", "zxcvbnm"};
  private static final String[] QWERTZ = {"qwertzuiopü", "asdfghjklöä", "yxcvbnm"};
  private static final String[] AZERTY = {"azertyuiop", "qsdfghjklmù", "wxcvbn"};
  private static final String[] SWEDISH = {"qwertyuiopå", "asdfghjklöä", "zxcvbnm"};
  private static final String[] DANISH = {"qwertyuiopå", "asdfghjklæø", "zxcvbnm"};
  private static final String[] NORWEGIAN = {"qwertyuiopå", "asdfghjkløæ", "zxcvbnm"};
  private static final String[] SPANISH = {"qwertyuiop", "asdfghjklñ", "zxcvbnm"};
  private static final String[] TURKISH = {"qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"};
  private static final String[] RUSSIAN = {"йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"};
  private static final String[] GREEK = {" ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"};

  /** By letter, up to the end of the Cyrillic block. */
  private final String[] neighbours = new String[0x460];

  /** The keyboard of a language tag. */
  public Keyboard(String language) {
    Arrays.fill(neighbours, "");
    add(QWERTY);
    add(RUSSIAN);
    add(GREEK);
    switch (Locale.forLanguageTag(language).getLanguage()) {
      case "de", "cs", "hu", "sk", "sl", "hr" -> add(QWERTZ);
      case "fr" -> add(AZERTY);
      case "sv", "fi", "et" -> add(SWEDISH);
      case "da" -> add(DANISH);
      case "no", "nb", "nn" -> add(NORWEGIAN);
      case "es" -> add(SPANISH);
      case "tr" -> add(TURKISH);
      default -> {}
    }
  }

  /** The letters on the keys around this one. */
  public String around(int letter) {
    return letter < neighbours.length ? neighbours[letter] : "";
  }

  /** Each row lies about half a key to the right of the one above it. */
  private void add(String[] rows) {
    for (int row = 0; row < rows.length; row++) {
      for (int key = 0; key < rows[row].length(); key++) {
        link(rows[row].charAt(key), rows[row], key + 1);
        if (row > 0) {
          link(rows[row].charAt(key), rows[row - 1], key);
          link(rows[row].charAt(key), rows[row - 1], key + 1);
        }
      }
    }
  }

  private void link(char letter, String row, int key) {
    if (key < row.length() && neighbours[letter].indexOf(row.charAt(key)) < 0) {
      char other = row.charAt(key);
      neighbours[letter] += other;
      neighbours[other] += letter;
    }
  }
}
