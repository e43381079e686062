package dev.foreword.app.server;

import static org.eclipse.jetty.http.HttpStatus.CONFLICT_409;
import static org.eclipse.jetty.http.HttpStatus.UNPROCESSABLE_ENTITY_422;

import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.model.Model;
import dev.foreword.predict.ForgottenWords;
import dev.foreword.predict.Profile;
import dev.foreword.predict.ProfileFullException;
import dev.foreword.predict.ProfileInfo;
import dev.foreword.predict.ProfileUpdate;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the routes that change or describe the profile answer. */
final class ProfileApi {
  private final Profile profile;
  private final Model model;
  private final String profileId;
  private final UndoHistory undoHistory = new UndoHistory(Limits.UNDO_TIME);

  /** Their spellings, since the file holds only fingerprints. */
  private volatile List<String> forgottenSinceStart = List.of();

  ProfileApi(Profile profile, Model model) {
    this.profile = profile;
    this.model = model;
    this.profileId = profile.prepare();
  }

  String profileId() {
    return profileId;
  }

  Reply learn(JsonRequest body) {
    ProfileUpdate update =
        ProfileUpdate.of(body.string("text"))
            .replacing(body.string("replaces", ""))
            .droppingOldest(body.flag("dropOldest"));
    String id = body.string("id", "");
    if (!body.string("profileId", profileId).equals(profileId)) {
      throw new HttpError(
          CONFLICT_409, "The text is meant for another profile, so nothing was learned.");
    }
    try {
      ProfileUpdate.Result result = profile.learn(id.isEmpty() ? update : update.withId(id));
      return Reply.json(
          json -> {
            json.writeNumberField("words", result.words());
            json.writeNumberField("dropped", result.dropped());
          });
    } catch (ProfileFullException e) {
      throw new HttpError(
          UNPROCESSABLE_ENTITY_422, e.getMessage() + " To drop them, send \"dropOldest\": true.");
    }
  }

  synchronized Reply forget(JsonRequest body) {
    ForgottenWords forgotten = profile.forgetWithUndo(List.of(body.string("word")));
    // Keeping only those still forgotten bounds the list by the profile's limit on rules.
    forgottenSinceStart =
        profile.forgottenAmong(
            Stream.concat(forgotten.words().stream(), forgottenSinceStart.stream()));
    undoHistory.add(forgotten);
    return Reply.json(
        json -> {
          json.writeStringField("status", "ok");
          json.writeNumberField("uses", forgotten.uses());
        });
  }

  Reply unblock(JsonRequest body) {
    String word = body.string("word");
    // The tokenizer stores a curly apostrophe as a straight one.
    OptionalInt restored = undoHistory.undo(word.strip().replace('’', '\''));
    profile.unblock(List.of(word));
    return Reply.json(
        json -> {
          json.writeBooleanField("restored", restored.isPresent());
          json.writeNumberField("uses", restored.orElse(0));
        });
  }

  Reply rules() {
    Vocabulary vocabulary = ModelAccess.file(model).vocabulary();
    Stream<String> modelWords =
        IntStream.range(0, vocabulary.size()).mapToObj(vocabulary::spelling);
    List<String> forgotten =
        profile.forgottenAmong(Stream.concat(forgottenSinceStart.stream(), modelWords));
    ProfileInfo info = profile.info();
    return Reply.of(
        Map.of(
            "blocked",
            info.blocked(),
            "allowed",
            info.allowed(),
            "forgotten",
            forgotten.stream().sorted(String.CASE_INSENSITIVE_ORDER).toList(),
            "restorable",
            profile.forgottenAmong(undoHistory.words().stream()),
            "forgottenCount",
            info.forgottenWords()));
  }
}
