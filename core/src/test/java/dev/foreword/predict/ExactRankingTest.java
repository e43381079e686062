package dev.foreword.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.internal.profile.ProfileContext;
import dev.foreword.internal.typo.Keyboard;
import dev.foreword.internal.typo.TypoWeights;
import dev.foreword.model.Smoothing;
import dev.foreword.train.Trainer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The searches give what scoring every word gives. */
class ExactRankingTest {
  private static final String LETTERS = "aasseeémk";
  private static final Keyboard KEYBOARD = new Keyboard("en");

  private final Random random = new Random(7);

  @ParameterizedTest
  @CsvSource({
    "KNESER_NEY, 4, false, false",
    "KNESER_NEY, 4, false, true",
    "KNESER_NEY, 3, true, true",
    "STUPID_BACKOFF, 3, false, true",
    "STUPID_BACKOFF, 1, true, false"
  })
  void topKIsExact(Smoothing smoothing, int order, boolean withProfile, boolean adapts) {
    List<String> vocabulary = vocabulary(900);
    List<String> blocked = List.of(vocabulary.get(3), vocabulary.get(20));
    Blocklist blocklist = Blocklist.none().blocking(blocked);
    Predictor predictor =
        TinyModels.trainedOn(
                text(vocabulary.subList(0, 800), 3000),
                Trainer.create().order(order).smoothing(smoothing))
            .withAdaptation(adapts)
            .withBlocklist(blocklist);
    Profile profile = Profile.inMemory();
    predictor = withProfile ? predictor.withProfile(profile) : predictor;
    int corrections = 0;
    for (int round = 0; round < 250; round++) {
      profile.learn(text(vocabulary, 2));
      String context = sentence(vocabulary, random.nextInt(round % 2 == 0 ? 4 : 90));
      String typed = round % 5 == 0 ? "" : mistyped(vocabulary.get(random.nextInt(900)));
      int k = 1 + random.nextInt(round % 7 == 0 ? 60 : 5);
      Map<String, Double> scores = new HashMap<>();
      for (String word : vocabulary) {
        double weight = blocklist.blocks(word) ? 0 : weight(typed, word);
        double score = weight == 0 ? 0 : weight * predictor.probability(context, word);
        if (score > 0) {
          scores.put(word, score);
        }
      }
      List<Double> expected =
          scores.values().stream().sorted(Comparator.reverseOrder()).limit(k).toList();

      List<Suggestion> found = predictor.complete(context + typed, k);

      assertThat(TinyModels.words(found))
          .as(context + typed)
          .hasSameSizeAs(expected)
          .doesNotHaveDuplicates();
      for (int rank = 0; rank < found.size(); rank++) {
        Suggestion suggestion = found.get(rank);
        assertThat(suggestion.probability())
            .as(context + typed)
            .isCloseTo(expected.get(rank), within(1e-9 * expected.get(rank)))
            .isCloseTo(
                scores.get(suggestion.word().toLowerCase(Locale.ROOT)),
                within(1e-9 * expected.get(rank)));
        corrections += suggestion.kind() == Suggestion.Kind.CORRECTION ? 1 : 0;
      }
    }
    assertThat(corrections).isGreaterThan(100);
  }

  @Test
  void tiesGoByAlphabetWithAndWithoutAProfile() {
    Predictor predictor = TinyModels.trainedOn("x tin\nx tan\nx ten\nx ton\n");
    Profile profile = Profile.inMemory();
    profile.learn("x tun\nx tön\nx tzn\n");

    assertThat(TinyModels.words(predictor.complete("x t", 3))).containsExactly("tan", "ten", "tin");
    assertThat(TinyModels.words(predictor.withProfile(profile).complete("x t", 9)))
        .containsSubsequence("tan", "ten", "tin", "ton")
        .containsSubsequence("tun", "tzn", "tön");
  }

  @Test
  void aProfileMixesPlainCountsOfItsPhrases() {
    List<String> vocabulary = vocabulary(40);
    Predictor alone = TinyModels.trainedOn(text(vocabulary, 50)).withAdaptation(false);
    String learned = text(vocabulary, 3000);
    Profile profile = Profile.inMemory();
    Predictor mixed = alone.withProfile(profile);
    learned.lines().forEach(profile::learn);
    Map<List<String>, Map<String, Integer>> followers = new HashMap<>();
    for (String line : learned.split("\n", 3000)) {
      List<String> tokens = List.of(("^ " + line.strip()).split(" "));
      for (int at = 1; at < tokens.size(); at++) {
        for (int length = 0; length <= Math.min(3, at); length++) {
          followers
              .computeIfAbsent(tokens.subList(at - length, at), context -> new HashMap<>())
              .merge(tokens.get(at), 1, Integer::sum);
        }
      }
    }
    // The start of a sentence counts as a token of its own.
    followers.get(List.<String>of()).put("^", 3000);
    for (int round = 0; round < 500; round++) {
      String context = sentence(vocabulary, random.nextInt(5));
      String word = vocabulary.get(random.nextInt(10));
      List<String> tokens = List.of(("^ " + context).split(" "));
      // The chance that the text is like the profile, by Bayes' rule after each word.
      double like = 0.8;
      for (int at = 1; at < tokens.size(); at++) {
        String before = String.join(" ", tokens.subList(1, at));
        double model = alone.probability(before, tokens.get(at));
        double wordShare =
            vocabulary.stream().mapToDouble(each -> alone.probability(before, each)).sum();
        double[] own = counted(followers, tokens.subList(0, at), tokens.get(at));
        double ifLike = like * (model + 2 * own[0]) / (wordShare + 2 * own[1]);
        double ifUnlike = (1 - like) * (model + 0.1 * own[0]) / (wordShare + 0.1 * own[1]);
        like = 0.98 * ifLike / (ifLike + ifUnlike) + 0.02 * 0.8;
      }
      double model = alone.probability(context, word);
      double[] own = counted(followers, tokens, word);
      double expected =
          like * (model + 2 * own[0]) / (1 + 2 * own[1])
              + (1 - like) * (model + 0.1 * own[0]) / (1 + 0.1 * own[1]);

      // The model's probabilities are rounded, so the share of its words is known only nearly.
      assertThat(mixed.probability(context, word))
          .isCloseTo(expected, within((tokens.size() == 1 ? 1e-12 : 0.005) * expected));
    }
  }

  /** The word's weighted counts after the tokens, and the sum of those of all followers. */
  private static double[] counted(
      Map<List<String>, Map<String, Integer>> followers, List<String> tokens, String word) {
    double[] sums = new double[2];
    for (int length = 0; length <= Math.min(3, tokens.size()); length++) {
      Map<String, Integer> counts =
          followers.getOrDefault(tokens.subList(tokens.size() - length, tokens.size()), Map.of());
      int total = counts.values().stream().mapToInt(Integer::intValue).sum();
      double perCount =
          total == 0 ? 0 : ProfileContext.weightPerCount(length, total, counts.size());
      sums[0] += perCount * counts.getOrDefault(word, 0);
      sums[1] += perCount * total;
    }
    return sums;
  }

  private static double weight(String typed, String word) {
    boolean open = typed.endsWith("'");
    int typos = open || typed.length() < 3 ? 0 : typed.length() < 6 ? 1 : 2;
    return weight(typed, 0, word, 0, typos, 1);
  }

  /** Tries every way to read the rest of what was typed as the start of the rest of the word. */
  private static double weight(String typed, int i, String word, int j, int typos, double marks) {
    if (i == typed.length()) {
      return marks;
    }
    char key = typed.charAt(i);
    String around = KEYBOARD.around(key);
    double place = i == 0 ? TypoWeights.AT_START : 1;
    double best = 0;
    if (typos > 0) {
      String beside =
          typed.substring(Math.max(0, i - 1), i)
              + typed.substring(i + 1, Math.min(typed.length(), i + 2));
      boolean nearby = beside.chars().anyMatch(c -> c == key || around.indexOf(c) >= 0);
      best =
          place
              * (nearby ? TypoWeights.ADJACENT_INSERTION : TypoWeights.OTHER_EDIT)
              * weight(typed, i + 1, word, j, typos - 1, marks);
    }
    if (j == word.length()) {
      return best;
    }
    char meant = word.charAt(j);
    if (alike(key, meant)) {
      best =
          Math.max(
              best,
              weight(
                  typed,
                  i + 1,
                  word,
                  j + 1,
                  typos,
                  key == meant ? marks : TypoWeights.MISSING_DIACRITICS));
    }
    if (meant == '\'' && i > 0) {
      best = Math.max(best, weight(typed, i, word, j + 1, typos, TypoWeights.MISSING_DIACRITICS));
    }
    if (typos > 0) {
      best =
          Math.max(
              best, place * TypoWeights.OMISSION * weight(typed, i, word, j + 1, typos - 1, marks));
      double wrong = around.indexOf(meant) >= 0 ? TypoWeights.ADJACENT_KEY : TypoWeights.OTHER_EDIT;
      best = Math.max(best, place * wrong * weight(typed, i + 1, word, j + 1, typos - 1, marks));
    }
    if (typos > 0
        && i + 1 < typed.length()
        && j + 1 < word.length()
        && alike(key, word.charAt(j + 1))
        && alike(typed.charAt(i + 1), meant)) {
      boolean exact = key == word.charAt(j + 1) && typed.charAt(i + 1) == meant;
      best =
          Math.max(
              best,
              place
                  * TypoWeights.TRANSPOSITION
                  * weight(
                      typed,
                      i + 2,
                      word,
                      j + 2,
                      typos - 1,
                      exact ? marks : TypoWeights.MISSING_DIACRITICS));
    }
    return best;
  }

  private static boolean alike(char one, char other) {
    return (one == 'é' ? 'e' : one) == (other == 'é' ? 'e' : other);
  }

  private List<String> vocabulary(int size) {
    Set<String> seen = new TreeSet<>();
    List<String> words = new ArrayList<>();
    while (words.size() < size) {
      StringBuilder word = new StringBuilder();
      for (int length = 1 + random.nextInt(9); length > 0; length--) {
        word.append(letter());
      }
      if (word.length() > 2 && random.nextInt(8) == 0) {
        word.insert(1 + random.nextInt(word.length() - 1), '\'');
      }
      if (seen.add(word.toString())) {
        words.add(word.toString());
      }
    }
    return words;
  }

  private String mistyped(String word) {
    StringBuilder typed = new StringBuilder(word.substring(0, 1 + random.nextInt(word.length())));
    for (int typos = random.nextInt(3); typos > 0; typos--) {
      int at = random.nextInt(typed.length());
      typed.replace(at, at + random.nextInt(2), String.valueOf(letter()));
    }
    return typed.toString();
  }

  private char letter() {
    return LETTERS.charAt(random.nextInt(LETTERS.length()));
  }

  private String text(List<String> vocabulary, int lines) {
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < lines; line++) {
      text.append(sentence(vocabulary, 1 + random.nextInt(8))).append('\n');
    }
    return text.toString();
  }

  /** Draws as Zipf's law does, so that some contexts are common and most words are rare. */
  private String sentence(List<String> vocabulary, int length) {
    StringBuilder sentence = new StringBuilder();
    for (int i = 0; i < length; i++) {
      sentence
          .append(vocabulary.get((int) Math.pow(vocabulary.size() + 1, random.nextDouble()) - 1))
          .append(' ');
    }
    return sentence.toString();
  }
}
