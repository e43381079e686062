package dev.foreword.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.explore.internal.clean.WordLists;
import dev.foreword.text.Corpus;
import org.junit.jupiter.api.Test;

class WordListLimitsTest {
  @Test
  void entriesAreLimited() {
    String full = "a\n".repeat(1_000_000);
    assertThat(WordLists.entries(Corpus.ofText(full))).containsExactly("a");
    assertThatThrownBy(() -> WordLists.entries(Corpus.ofText(full + "b")))
        .hasMessageContaining("more than 1,000,000 entries");
    assertThatThrownBy(() -> WordLists.words(Corpus.ofText("a ".repeat(1_000_001))))
        .hasMessageContaining("more than 1,000,000 entries");
    assertThat(WordLists.dictionary(Corpus.ofText(full + "b"))).containsExactly("a", "b");
    assertThatThrownBy(() -> WordLists.dictionary(Corpus.ofText(full.repeat(5) + "b")))
        .hasMessageContaining("more than 5,000,000 entries");
  }

  @Test
  void charactersAreLimited() {
    assertThat(WordLists.words(Corpus.ofText("a".repeat(1000)))).hasSize(1);
    assertThatThrownBy(() -> WordLists.words(Corpus.ofText("a".repeat(1001))))
        .hasMessageContaining("an entry of more than 1,000 characters");
    assertThatThrownBy(() -> WordLists.words(Corpus.ofText("a" + "\n".repeat(20_000_000))))
        .hasMessageContaining("more than 20,000,000 characters");
  }
}
