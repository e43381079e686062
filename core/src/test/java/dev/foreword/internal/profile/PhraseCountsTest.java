package dev.foreword.internal.profile;

import static dev.foreword.internal.profile.PhraseCounts.BREAK;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhraseCountsTest {
  private static final int KINDS = 300;
  private static final int LENGTH = 20_000;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 40, 7_000, LENGTH})
  void countsAsAMapDoesHoweverManyTokensComeAtOnce(int atOnce) {
    Random random = new Random(atOnce);
    int[] tokens = new int[LENGTH];
    for (int at = 0; at < LENGTH; at++) {
      boolean breaks = at == atOnce - 1 || random.nextInt(12) == 0;
      tokens[at] = breaks ? BREAK : (int) Math.pow(KINDS, random.nextDouble()) - 1;
    }

    PhraseCounts counts = PhraseCounter.count(tokens, atOnce, KINDS);
    for (int at = atOnce; at < LENGTH; at++) {
      counts.add(tokens[at]);
    }

    Map<List<Integer>, Integer> found = new HashMap<>();
    collect(counts, PhraseCounts.EMPTY, List.of(), found);
    assertThat(found).isEqualTo(countSlowly(tokens));
  }

  private static void collect(
      PhraseCounts counts, int phrase, List<Integer> tokens, Map<List<Integer>, Integer> found) {
    List<Integer> byRank = new ArrayList<>();
    for (int rank = 0; rank < counts.followers(phrase); rank++) {
      int follower = counts.follower(phrase, rank);
      assertThat(counts.find(phrase, counts.token(follower))).isEqualTo(follower);
      List<Integer> longer = new ArrayList<>(tokens);
      longer.add(counts.token(follower));
      assertThat(found.put(longer, counts.count(follower))).isNull();
      byRank.add(counts.count(follower));
      collect(counts, follower, longer, found);
    }
    assertThat(byRank).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(counts.total(phrase)).isEqualTo(byRank.stream().mapToInt(count -> count).sum());
    assertThat(counts.find(phrase, KINDS)).isEqualTo(PhraseCounts.NONE);
  }

  private static Map<List<Integer>, Integer> countSlowly(int[] tokens) {
    Map<List<Integer>, Integer> counts = new HashMap<>();
    for (int start = 0; start < tokens.length; start++) {
      List<Integer> phrase = new ArrayList<>();
      int end = Math.min(tokens.length, start + PhraseIndex.ORDER);
      for (int at = start; at < end && tokens[at] != BREAK; at++) {
        phrase.add(tokens[at]);
        counts.merge(List.copyOf(phrase), 1, Integer::sum);
      }
    }
    return counts;
  }
}
