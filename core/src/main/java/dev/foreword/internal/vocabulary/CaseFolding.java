package dev.foreword.internal.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.token.Language;
import dev.foreword.text.TextSettings;

/** Which spellings are one term: those that differ only in letter case, or else none. */
public record CaseFolding(Language language, boolean foldsCase) {
  /** As a model with these settings sees words. */
  public static CaseFolding of(TextSettings settings) {
    return new CaseFolding(Language.of(settings.language()), settings.tokens().foldsCase());
  }

  String key(String spelling) {
    return foldsCase ? language.fold(spelling) : spelling;
  }

  /** A word that has only started sentences may owe its capital to that. */
  byte[] inMidSentence(Spelling usual) {
    return usual.midSentenceUses() > 0 || !foldsCase
        ? usual.written()
        : language.withoutOpeningCapital(new String(usual.written(), UTF_8)).getBytes(UTF_8);
  }
}
