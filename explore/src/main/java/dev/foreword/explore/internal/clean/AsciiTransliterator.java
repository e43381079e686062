package dev.foreword.explore.internal.clean;

import com.ibm.icu.text.Transliterator;

/** ICU's transliteration. Nothing else touches ICU, so it loads only when a token needs it. */
final class AsciiTransliterator {
  /** The last step also drops the spaces that ICU puts between Chinese syllables. */
  private final Transliterator icu =
      Transliterator.getInstance("Any-Latin; Latin-ASCII; [^!-~] Remove");

  /** The nearest ASCII, which may be nothing. */
  String of(String token) {
    return icu.transliterate(token);
  }
}
