package dev.foreword.internal.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.spill.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class SortedSpellingsTest {
  /** Letters on both sides of Latin-1's edge; š has the low byte of a. */
  private static final String LETTERS = "aaabäÿĀšя";

  private final Random random = new Random(5);

  private String word() {
    StringBuilder word = new StringBuilder();
    for (int left = 1 + random.nextInt(11); left > 0; left--) {
      word.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
    }
    return word.toString();
  }

  @Test
  void aTableCountsAsAMapDoes_whateverFollowsTheWord() {
    SpellingTable table = new SpellingTable();
    Map<String, List<Long>> expected = new HashMap<>();
    for (int i = 0; i < 60_000; i++) {
      String word = word();
      char[] text = ("x" + word + (random.nextBoolean() ? "" : word())).toCharArray();
      boolean leading = random.nextInt(5) == 0;
      int id = table.add(text, 1, 1 + word.length(), leading);
      assertThat(table.spelling(id)).isEqualTo(word);
      expected.merge(
          word,
          List.of(1L, leading ? 1L : 0L),
          (a, b) -> List.of(a.get(0) + b.get(0), a.get(1) + b.get(1)));
    }
    Map<String, List<Long>> found = new HashMap<>();
    table.forEach((id, spelling, uses, leading) -> found.put(spelling, List.of(uses, leading)));
    assertThat(found).isEqualTo(expected);
  }

  @Test
  void spellingsComeOutInTheOrderOfTheirBytes_withTheirCounts() {
    Map<String, Long> expected =
        new TreeMap<>(Comparator.comparing(word -> word.getBytes(UTF_8), Arrays::compareUnsigned));
    SortedSpellings.Builder builder = new SortedSpellings.Builder();
    for (long uses = 1; uses < 60_000; uses++) {
      String word = word();
      if (expected.putIfAbsent(word, uses) == null) {
        builder.add(word, uses);
      }
    }
    List<Map.Entry<String, Long>> found = new ArrayList<>();
    builder.build(Workspace.unbounded()).forEach((word, uses) -> found.add(Map.entry(word, uses)));
    assertThat(found).isEqualTo(new ArrayList<>(expected.entrySet()));
    assertThat(builder.size()).isZero();
  }
}
