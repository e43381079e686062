package dev.foreword.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The n-grams of a text, counted the obvious way. */
final class ReferenceCounts {
  static final String START = "<s>";
  static final String END = "</s>";

  /** For each length of context: each context's followers, with their counts. */
  private final List<Map<List<String>, Map<String, Integer>>> raw = new ArrayList<>();

  /** The same, with the number of different tokens seen before the n-gram. */
  private final List<Map<List<String>, Map<String, Integer>>> continuations = new ArrayList<>();

  /** Counts within each stretch of tokens. A start marker is context only. */
  ReferenceCounts(List<List<String>> stretches, int order) {
    for (int length = 0; length < order; length++) {
      raw.add(new HashMap<>());
      continuations.add(new HashMap<>());
    }
    for (List<String> tokens : stretches) {
      for (int at = 0; at < tokens.size(); at++) {
        String token = tokens.get(at);
        for (int length = 0; length <= at && length < order && !token.equals(START); length++) {
          boolean isNew = add(raw, tokens.subList(at - length, at), token) == 1;
          if (isNew && length > 0) {
            add(continuations, tokens.subList(at - length + 1, at), token);
          }
        }
      }
    }
  }

  private static int add(
      List<Map<List<String>, Map<String, Integer>>> counts, List<String> context, String token) {
    return counts
        .get(context.size())
        .computeIfAbsent(context, unused -> new HashMap<>(2))
        .merge(token, 1, Integer::sum);
  }

  /** The contexts of one length, with their followers. */
  Map<List<String>, Map<String, Integer>> contexts(int length) {
    return raw.get(length);
  }

  Map<String, Integer> followers(List<String> context) {
    return raw.get(context.size()).getOrDefault(context, Map.of());
  }

  /**
   * Kneser-Ney's counts in a model of this order: continuations, except where nothing can come
   * before the n-gram.
   */
  Map<String, Integer> adjustedFollowers(List<String> context, int order) {
    boolean longest = context.size() == order - 1 || context.indexOf(START) == 0;
    return longest
        ? followers(context)
        : continuations.get(context.size()).getOrDefault(context, Map.of());
  }
}
