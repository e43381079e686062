package dev.foreword.internal.holdout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.text.TextSettings;
import org.junit.jupiter.api.Test;

class LineHasherTest {
  @Test
  void linesWithTheSameWordsAreDuplicatesInAnyScript() {
    LineHasher hasher = new LineHasher(TextSettings.of("en"));
    long hash = hasher.hash("it's über Москва");

    assertThat(hasher.hash("@sam IT’S  Über, МОСКВА 42 http://a.example/x")).isEqualTo(hash);
    assertThat(hasher.words()).isEqualTo(3);
    assertThat(hasher.hash("über it's Москва")).isNotEqualTo(hash);
    assertThat(hasher.hash("it's überМосква")).isNotEqualTo(hash);
  }

  @Test
  void pretokenizedTextKeepsItsCase() {
    LineHasher hasher = new LineHasher(new TextSettings("en", TextSettings.Tokens.PRETOKENIZED));

    assertThat(hasher.hash("Owls hunt")).isNotEqualTo(hasher.hash("owls hunt"));
  }
}
