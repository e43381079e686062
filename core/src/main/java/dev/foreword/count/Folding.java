package dev.foreword.count;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Language;

/** Which spellings are one term: those that differ only in letter case, or else none. */
public record Folding(Language language, boolean foldsCase) {
  /** As a model with these settings sees words. */
  public static Folding of(TextSettings settings) {
    return new Folding(Language.of(settings.language()), settings.tokens().foldsCase());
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
