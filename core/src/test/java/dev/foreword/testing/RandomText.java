package dev.foreword.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded text for property tests. */
public final class RandomText {
  private static final List<String> SYLLABLES =
      List.of("ba ke li mo nu pä ri so tu vö ze жа".split(" "));

  private static final List<String> MESSY_PIECES =
      List.of(
          ("owl|The|I|Dr|No|etc|U.S|p.m|s|5|3.50|555-0100|é|e\u0301|ß|हिं|𐐀|.|.|...|,|!|?|\"|'|’|ʼ|“|”|(|)"
                  + "|-|--|:|;|/|_|@|#|&|&amp;|&nbsp;|:)|-.-|😀|\u200D|\u00AD|\0|\u001B[1m|\u001B|a.com"
                  + "|http://|<s>| | | | | | | | | | | | | | | | | | | | |\t|\u00A0")
              .split("\\|"));

  private RandomText() {}

  /** A different made-up word for each rank. Many are prefixes of others. */
  public static String word(int rank) {
    String last = SYLLABLES.get(rank % SYLLABLES.size());
    return rank < SYLLABLES.size() ? last : word(rank / SYLLABLES.size() - 1) + last;
  }

  /**
   * Sentences of words with Zipf's frequencies, among them the tokens {@code ,} and {@code 7}.
   * Phrases recur as in real text, so that long n-grams have counts above one too.
   */
  public static List<List<String>> sentences(long seed, int tokens, int vocabulary) {
    Random random = new Random(seed);
    List<String> stream = new ArrayList<>();
    while (stream.size() < tokens) {
      if (stream.size() > 10 && random.nextInt(10) == 0) {
        int from = (int) (Math.pow(random.nextDouble(), 2) * (stream.size() - 10));
        stream.addAll(List.copyOf(stream.subList(from, from + 2 + random.nextInt(8))));
      } else if (random.nextInt(15) == 0) {
        stream.add(random.nextBoolean() ? "," : "7");
      } else {
        stream.add(word((int) Math.pow(vocabulary + 1, random.nextDouble()) - 1));
      }
    }
    List<List<String>> sentences = new ArrayList<>();
    for (int at = 0, end; at < stream.size(); at = end) {
      end = Math.min(stream.size(), at + 1 + random.nextInt(20));
      sentences.add(List.copyOf(stream.subList(at, end)));
    }
    return sentences;
  }

  /** One sentence a line. */
  public static String lines(List<List<String>> sentences) {
    return sentences.stream().map(tokens -> String.join(" ", tokens) + "\n").collect(joining());
  }

  /** One line of words, marks, addresses, emoji and invisible characters, run together anyhow. */
  public static String messy(Random random, int pieces) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pieces; i++) {
      text.append(MESSY_PIECES.get(random.nextInt(MESSY_PIECES.size())));
    }
    return text.toString();
  }
}
