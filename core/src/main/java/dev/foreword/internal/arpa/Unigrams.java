package dev.foreword.internal.arpa;

import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The first section of an ARPA file: its tokens, with the markers set apart. */
final class Unigrams {
  static final int MAX_TOKEN_LENGTH = Tokenizer.MAX_RUN_LENGTH;
  static final String START = "<s>";

  /** In a table of ids, tells a sentence's start from its end, which is {@link Term#BOUNDARY}. */
  static final int START_ID = -1;

  record Unigram(String token, double probability, double logBackoff) {
    Unigram larger(Unigram other) {
      return new Unigram(
          token, Math.max(probability, other.probability), Math.max(logBackoff, other.logBackoff));
    }
  }

  private final List<Unigram> tokens;
  private final Map<Integer, Unigram> markers = new HashMap<>();
  private final Map<String, Integer> markerIds = new HashMap<>();

  Unigrams(ArpaReader reader) {
    Map<String, Unigram> all = new LinkedHashMap<>();
    LineBlock block = new LineBlock();
    for (NgramParser parser = new NgramParser(block); reader.next(block, 1); ) {
      while (parser.next()) {
        String token = parser.word(0);
        if (token.length() > MAX_TOKEN_LENGTH || token.indexOf(0) >= 0) {
          throw parser.syntaxError(
              "the word "
                  + ArpaSyntaxException.quote(token)
                  + " holds a NUL or is over "
                  + MAX_TOKEN_LENGTH
                  + " characters long");
        }
        all.merge(
            token, new Unigram(token, parser.probability(), parser.logBackoff()), Unigram::larger);
      }
    }
    // Beside <s>, a token <S> is someone's HTML.
    extractMarker(all, all.containsKey(START) ? START : "<S>", START_ID);
    extractMarker(all, all.containsKey("</s>") ? "</s>" : "</S>", Term.BOUNDARY);
    extractMarker(all, "<unk>", Term.UNKNOWN);
    extractMarker(all, "<UNK>", Term.UNKNOWN);
    tokens = new ArrayList<>(all.values());
    tokens.sort((a, b) -> Double.compare(b.probability(), a.probability()));
  }

  /** All but the markers, likeliest first. */
  List<Unigram> tokens() {
    return tokens;
  }

  /** The markers that the file has, by id. */
  Map<Integer, Unigram> markers() {
    return markers;
  }

  /** The ids of the markers as the file spells them. */
  Map<String, Integer> markerIds() {
    return markerIds;
  }

  private void extractMarker(Map<String, Unigram> all, String token, int id) {
    Unigram marker = all.remove(token);
    if (marker != null) {
      markers.merge(id, marker, Unigram::larger);
    }
    if (marker != null || id == Term.UNKNOWN) {
      markerIds.put(token, id);
    }
  }
}
