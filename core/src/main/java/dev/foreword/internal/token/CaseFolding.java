package dev.foreword.internal.token;

import dev.foreword.text.TextSettings;

/** Maps a spelling to its vocabulary key: in lower case, or unchanged for pretokenized text. */
public record CaseFolding(Language language, boolean foldsCase) {
  /** As a model with these settings sees words. */
  public static CaseFolding of(TextSettings settings) {
    return new CaseFolding(Language.of(settings.language()), settings.tokens().foldsCase());
  }

  /** A caller's word as the tokenizer would give it. Pretokenized text is never changed. */
  public String normalForm(String word) {
    return foldsCase ? NormalForm.of(word.toCharArray(), 0, word.length()) : word;
  }

  /** The form under which the spelling is counted and looked up. */
  public String key(String spelling) {
    return foldsCase ? language.fold(spelling) : spelling;
  }
}
