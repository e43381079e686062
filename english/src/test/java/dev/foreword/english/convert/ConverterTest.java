package dev.foreword.english.convert;

import static java.lang.Math.log10;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.model.Model;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConverterTest {
  private Model model;

  @BeforeEach
  void convert(@TempDir Path folder) {
    Converter.convert(folder.resolve("whole.fwm"));
    model = Model.open(folder.resolve("whole.fwm"));
  }

  /** The source's values move a little, by the share of the words that were dropped or added. */
  @Test
  void keepsTheSourcesProbabilities() {
    assertThat(log10(after().probability(id("the")))).isCloseTo(-1.3895, within(0.01));
    assertThat(log10(after("the").backoffTo(0))).isCloseTo(-0.5416, within(0.01));
    assertThat(log10(after("one").probability(id("of")))).isCloseTo(-0.8322, within(0.01));
    assertThat(log10(after("one", "of").backoffTo(1))).isCloseTo(-1.3968, within(0.01));
    assertThat(log10(after("one", "of").probability(id("the")))).isCloseTo(-0.3058, within(0.01));
  }

  private ContextMatch after(String... words) {
    return ModelAccess.file(model)
        .match(Arrays.stream(words).mapToInt(this::id).toArray(), 0, words.length);
  }

  private int id(String key) {
    return ModelAccess.file(model).vocabulary().id(key);
  }
}
