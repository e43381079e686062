package dev.foreword.english.convert;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How WordNet writes each word. Every sense of a word is a vote for its spelling, as is each use of
 * that sense in WordNet's tagged text, and each use of the word in a definition or an example.
 */
final class WordNetSpellings {
  private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";
  private static final List<String> PARTS_OF_SPEECH = List.of("noun", "verb", "adj", "adv");

  /** A word on its own outvotes this many uses in longer names, such as "New World". */
  private static final int ALONE = 5;

  private final Set<String> adjectives = new HashSet<>();
  private final Map<String, Map<String, Integer>> votes = new HashMap<>();

  WordNetSpellings() {
    Map<String, Integer> uses = readTaggedUses();
    for (String part : PARTS_OF_SPEECH) {
      for (String line : Inputs.lines(FOLDER + "data." + part)) {
        if (!line.startsWith(" ")) { // The licence is indented.
          int gloss = line.indexOf('|');
          countSenses(line.substring(0, gloss).split(" ", -1), uses);
          countGloss(line, gloss);
        }
      }
    }
  }

  /** The spelling with the most votes, or null for a word that WordNet never uses. */
  @Nullable String usual(String word) {
    String best = null;
    int most = 0;
    // In sorted order lower case comes last, so it wins a tie.
    for (var spelling : votes.getOrDefault(word, Map.of()).entrySet()) {
      if (spelling.getValue() >= most) {
        best = spelling.getKey();
        most = spelling.getValue();
      }
    }
    return best;
  }

  boolean isAdjective(String word) {
    return adjectives.contains(word);
  }

  /** A line of the sense index is {@code lemma%key synset number uses}. */
  private static Map<String, Integer> readTaggedUses() {
    Map<String, Integer> uses = new HashMap<>();
    for (String line : Inputs.lines(FOLDER + "index.sense")) {
      if (!line.endsWith(" 0")) {
        String[] fields = line.split(" ", -1);
        uses.put(fields[1] + line.substring(0, line.indexOf('%')), Integer.parseInt(fields[3]));
      }
    }
    return uses;
  }

  /** The fields are {@code synset file type count}, then a lemma and a number for each sense. */
  private void countSenses(String[] fields, Map<String, Integer> uses) {
    for (int i = 0; i < Integer.parseInt(fields[3], 16); i++) {
      String lemma = fields[4 + 2 * i];
      int marker = lemma.indexOf('(');
      lemma = marker < 0 ? lemma : lemma.substring(0, marker);
      if (lemma.contains("_")) {
        for (String part : lemma.split("_", -1)) {
          vote(part, 1);
        }
      } else {
        vote(lemma, ALONE * (1 + uses.getOrDefault(fields[0] + lemma.toLowerCase(Locale.ROOT), 0)));
      }
      if (fields[2].equals("a") || fields[2].equals("s")) {
        adjectives.add(lemma);
      }
    }
  }

  private void countGloss(String line, int from) {
    int start = from + 1;
    boolean afterCapital = false;
    for (int at = start; at <= line.length(); at++) {
      if (at == line.length() || !isWordPart(line.charAt(at))) {
        // An example may open with a capital that says nothing about the word.
        if (at > start && line.charAt(start - 1) != '"') {
          boolean capital = Character.isUpperCase(line.charAt(start));
          boolean beforeCapital =
              at + 1 < line.length() && Character.isUpperCase(line.charAt(at + 1));
          vote(line.substring(start, at), capital && (afterCapital || beforeCapital) ? 1 : ALONE);
        }
        afterCapital = at > start && Character.isUpperCase(line.charAt(start));
        start = at + 1;
      }
    }
  }

  private static boolean isWordPart(char c) {
    return Character.isLetter(c) || c == '-';
  }

  private void vote(String spelling, int weight) {
    if (spelling.endsWith("'s")) {
      return; // Possessives come from names, such as "New Year's Day".
    }
    votes
        .computeIfAbsent(spelling.toLowerCase(Locale.ROOT), unused -> new TreeMap<>())
        .merge(spelling, weight, Integer::sum);
  }
}
