package dev.foreword.evaluate;

import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.NormalForm;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import dev.foreword.predict.ProfileUpdate;
import dev.foreword.predict.Suggestion;
import dev.foreword.text.TextSettings;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Answers the requests of Microsoft's LMChallenge, an evaluator for any text predictor. What it
 * learns is held in memory alone. One instance serves one dialogue, on one thread.
 *
 * <pre>{@code
 * LmChallenge.of(predictor).answer("predict\tthanks for the fol");   // low, a tab, its score, ...
 * }</pre>
 */
public final class LmChallenge {
  /** The deepest rank that LMChallenge reports on. */
  private static final int SUGGESTIONS = 20;

  /** The part of a word's probability that goes to the case in which it would be suggested. */
  private static final double USUAL_CASE = 0.9;

  private final Predictor base;
  private final TextSettings settings;
  private final Language language;
  private final Profile profile = Profile.inMemory();
  private final Predictor withProfile;
  private Predictor predictor;
  private long unknownRequests;

  private LmChallenge(Predictor predictor) {
    this.base = predictor;
    this.withProfile = predictor.withProfile(profile);
    this.predictor = predictor;
    this.settings = predictor.model().info().text();
    this.language = Language.of(settings.language());
  }

  /** After a {@code train} request, its own profile replaces any that the predictor has. */
  public static LmChallenge of(Predictor predictor) {
    return new LmChallenge(predictor);
  }

  /**
   * Carries out one request. Each {@code predict} gets one line, whatever it holds, and nothing
   * else gets any, so the dialogue stays in sync. Neither line has its line end.
   */
  public Optional<String> answer(String request) {
    List<String> fields = Arrays.asList(request.split("\t", -1));
    List<String> arguments = fields.subList(1, fields.size());
    switch (fields.get(0).strip()) {
      case "predict" -> {
        return Optional.of(predict(arguments));
      }
      case "train" -> {
        profile.learn(ProfileUpdate.of(String.join(" ", arguments)).droppingOldest(true));
        predictor = withProfile;
      }
      case "clear" -> {
        profile.clear();
        predictor = base;
      }
      default -> unknownRequests += request.isBlank() ? 0 : 1;
    }
    return Optional.empty();
  }

  /** How many lines were neither blank nor a request. */
  public long unknownRequests() {
    return unknownRequests;
  }

  private String predict(List<String> arguments) {
    String text = arguments.isEmpty() ? "" : arguments.get(0);
    int wordStart = predictor.wordAt(text, text.length()).start();
    Map<String, Double> probabilities =
        arguments.size() <= 1
            ? continuations(text, text.substring(wordStart))
            : candidates(text, wordStart, arguments.subList(1, arguments.size()));
    StringJoiner reply = new StringJoiner("\t");
    probabilities.entrySet().stream()
        .filter(each -> each.getValue() > 0 && fitsInField(each.getKey()))
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .forEach(each -> reply.add(each.getKey()).add(String.valueOf(log(each.getValue()))));
    return reply.toString();
  }

  /**
   * The rest of each likely word. Corrections would change what was typed, so they are left out.
   */
  private Map<String, Double> continuations(String text, String typed) {
    Map<String, Double> rests = new LinkedHashMap<>();
    int typedLength = plain(typed).length();
    String start = language.fold(plain(typed));
    double ceiling = Double.POSITIVE_INFINITY;
    for (Suggestion suggestion : predictor.complete(text, SUGGESTIONS)) {
      String word = suggestion.word();
      // Under mle a later word can have the larger share, and the scores must keep the order.
      ceiling = Math.min(ceiling, suggestion.probability());
      if (word.length() > typedLength
          && language.fold(word.substring(0, typedLength)).equals(start)) {
        rests.putIfAbsent(word.substring(typedLength), ceiling);
      }
    }
    return rests;
  }

  private Map<String, Double> candidates(String text, int wordStart, List<String> candidates) {
    String context = text.substring(0, wordStart);
    Map<String, Double> probabilities = new LinkedHashMap<>();
    for (String candidate : candidates) {
      if (!candidate.isEmpty()) {
        String word = plain(text.substring(wordStart) + candidate);
        probabilities.put(candidate, probability(context, word));
      }
    }
    return probabilities;
  }

  /** The model folds case, so a word's probability is shared out among its ways to be written. */
  private double probability(String context, String word) {
    double whole = predictor.probability(context, word);
    if (whole == 0 || isPretokenized()) {
      return whole;
    }
    String usual = predictor.spelling(context, word);
    String lower = language.fold(word);
    Set<String> others =
        new HashSet<>(List.of(lower, language.capitalise(lower), language.upperCase(lower)));
    others.remove(usual);
    if (word.equals(usual)) {
      return others.isEmpty() ? whole : whole * USUAL_CASE;
    }
    return others.contains(word) ? whole * (1 - USUAL_CASE) / others.size() : 0;
  }

  /** As the model would store it. */
  private String plain(String typed) {
    return isPretokenized() ? typed : NormalForm.of(typed.toCharArray(), 0, typed.length());
  }

  private boolean isPretokenized() {
    return settings.tokens() == TextSettings.Tokens.PRETOKENIZED;
  }

  /** The words of an imported model can hold anything. */
  private static boolean fitsInField(String text) {
    return text.chars().noneMatch(c -> c == '\t' || c == '\n' || c == '\r');
  }

  private static float log(double probability) {
    return (float) Math.log(probability);
  }
}
