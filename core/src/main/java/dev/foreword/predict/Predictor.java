package dev.foreword.predict;

import dev.foreword.ForewordException;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.model.format.BestWords;
import dev.foreword.model.format.ContextMatch;
import dev.foreword.model.format.ModelFile;
import dev.foreword.model.format.TopWords;
import dev.foreword.text.token.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Suggests words from a model. A predictor is immutable and safe to share between threads.
 *
 * <pre>{@code
 * try (Model model = Model.open(path)) {
 *   Predictor.of(model).next("thanks for the", 3);
 * }
 * }</pre>
 */
public final class Predictor {
  private final Model model;
  private final Language language;
  private final WordCache words;

  private Predictor(Model model, Blocklist blocklist) {
    this.model = model;
    this.language = Language.of(model.info().text().language());
    this.words = new WordCache(model, language, blocklist);
  }

  /** A predictor that leaves out the offensive words of the model's language. */
  public static Predictor of(Model model) {
    return new Predictor(model, Blocklist.of(model.info().text().language()));
  }

  /** A predictor that leaves out the words of this list instead. */
  public Predictor withBlocklist(Blocklist blocklist) {
    return new Predictor(model, blocklist);
  }

  /**
   * The {@code k} words most likely to follow the text, best first, exactly as scoring every word
   * would give them. Ties go by alphabet. There are fewer only if the model has no more words.
   *
   * @param text what was typed, of any length; its last word counts as finished
   * @throws ForewordException if {@code k} is negative, or the model proves to be damaged
   */
  public List<Suggestion> next(String text, int k) {
    if (k < 0) {
      throw new ForewordException("The number of suggestions cannot be " + k + ".");
    }
    ModelFile file = model.file();
    int wanted = Math.min(k, model.info().words());
    if (wanted == 0) {
      return List.of();
    }
    TypedContext context = new TypedContext(file, language, text);
    ContextMatch match = context.match();
    TopWords top = new TopWords(wanted);
    new BestWords(match, words, top).searchAll(file.vocabulary());
    top.sort();
    List<Suggestion> suggestions = new ArrayList<>(top.size());
    for (int rank = 0; rank < top.size(); rank++) {
      int length = top.contextLength(rank);
      // Under mle the back-off weights only put the contexts in order.
      double scale = model.info().smoothing() == Smoothing.MLE ? match.backoffTo(length) : 1;
      String word = words.spelling(top.word(rank), context.atSentenceStart());
      suggestions.add(new Suggestion(word, top.score(rank) / scale, length));
    }
    return Collections.unmodifiableList(suggestions);
  }
}
