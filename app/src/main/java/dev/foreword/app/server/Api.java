package dev.foreword.app.server;

import static org.eclipse.jetty.http.HttpStatus.NOT_FOUND_404;
import static org.eclipse.jetty.http.HttpStatus.SERVICE_UNAVAILABLE_503;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foreword.internal.token.Language;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import dev.foreword.predict.Span;
import dev.foreword.predict.Suggestion;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What each route answers. */
public final class Api {
  private static final Reply NOT_READY =
      Reply.json(
          SERVICE_UNAVAILABLE_503,
          json -> {
            json.writeStringField("status", "not ready");
            json.writeStringField(
                "error", "The model's file was cut short or overwritten. Start the server again.");
          });

  private static final int DEFAULT_K = 3;

  /** Has typos, capitals, punctuation, a number and repeats, so that each code path runs. */
  private static final String WARM_UP_TEXT =
      "Mr. Lee's café opened at 9, and teh first of us went in. “It’s one of the best,” I said.\n"
          + "We would definately go to the café again";

  private final Predictor predictor;
  private final @Nullable ProfileApi profile;
  private final Reply modelInfo;
  private final BooleanSupplier ready;

  /**
   * Serves a predictor.
   *
   * @param profile the one that the predictor has, if any
   * @param modelInfo the fields of {@code /api/model}
   * @param ready whether the model can still be read
   * @throws dev.foreword.ForewordException if the profile cannot be written
   */
  public Api(
      Predictor predictor,
      @Nullable Profile profile,
      Map<String, Object> modelInfo,
      BooleanSupplier ready) {
    this.ready = ready;
    this.predictor = predictor;
    this.profile = profile == null ? null : new ProfileApi(profile, predictor.model());
    Map<String, Object> all = new LinkedHashMap<>(modelInfo);
    all.put("profile", profile != null);
    all.put("profileId", Optional.ofNullable(this.profile).map(ProfileApi::profileId));
    all.put(
        "abbreviations", Language.of(predictor.model().info().text().language()).abbreviations());
    this.modelInfo = Reply.of(all);
  }

  /**
   * Replays the page's queries for a short text. That builds the typo index and has the code loaded
   * and compiled, which the first keystrokes would otherwise wait for.
   */
  public void warmUp() {
    for (int end = 0; end <= WARM_UP_TEXT.length(); end++) {
      String text = WARM_UP_TEXT.substring(0, end);
      Reply query = Reply.of(Map.of("text", text, "k", 10, "next", true, "explain", true));
      answer(Route.COMPLETE, query.body());
    }
  }

  Reply answer(Route route, byte[] body) {
    return switch (route) {
      case PREDICT -> predict(new JsonRequest(body));
      case COMPLETE -> complete(new JsonRequest(body));
      case LEARN -> profile().learn(new JsonRequest(body));
      case FORGET -> profile().forget(new JsonRequest(body));
      case UNBLOCK -> profile().unblock(new JsonRequest(body));
      case RULES -> profile().rules();
      case MODEL -> modelInfo;
      case HEALTH -> ready.getAsBoolean() ? Reply.OK : NOT_READY;
      case OPENAPI -> StaticFiles.openApi();
    };
  }

  private Reply predict(JsonRequest query) {
    String text = query.string("text");
    boolean explain = query.flag("explain");
    List<Suggestion> next = predictor.next(text, k(query));
    return Reply.json(json -> write("suggestions", next, text, explain, json));
  }

  private Reply complete(JsonRequest query) {
    String text = query.string("text");
    int k = k(query);
    int caret = query.integer("caret", 0, text.length(), text.length());
    boolean explain = query.flag("explain");
    boolean withNext = query.flag("next");
    String typed = text.substring(0, caret);
    Span word = predictor.wordAt(text, caret);
    List<Suggestion> completions = predictor.complete(typed, k);
    // After a number or an address there is no word, and nothing to complete.
    boolean mayBeWhole = caret == word.end() && (word.start() < caret || completions.isEmpty());
    List<Suggestion> next = withNext && mayBeWhole ? predictor.next(typed, k) : List.of();
    return Reply.json(
        json -> {
          write("suggestions", completions, typed, explain, json);
          json.writeObjectFieldStart("replace");
          json.writeNumberField("start", word.start());
          json.writeNumberField("end", word.end());
          json.writeEndObject();
          if (withNext) {
            write("next", next, typed, explain, json);
          }
        });
  }

  private ProfileApi profile() {
    if (profile == null) {
      throw new HttpError(
          NOT_FOUND_404, "This server has no profile. Start it with --profile FILE.");
    }
    return profile;
  }

  private static int k(JsonRequest query) {
    return query.integer("k", 1, Limits.SUGGESTIONS, DEFAULT_K);
  }

  private void write(
      String name, List<Suggestion> suggestions, String text, boolean explain, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (Suggestion suggestion : suggestions) {
      json.writeStartObject();
      json.writeStringField("word", suggestion.word());
      json.writeNumberField("probability", (float) suggestion.probability());
      if (explain) {
        json.writeStringField("kind", suggestion.kind().name().toLowerCase(Locale.ROOT));
        json.writeStringField("context", String.join(" ", predictor.contextOf(text, suggestion)));
        json.writeNumberField("contextLength", suggestion.contextLength());
        json.writeBooleanField("fromProfile", suggestion.fromProfile());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
