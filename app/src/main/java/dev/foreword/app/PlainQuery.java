package dev.foreword.app;

import dev.foreword.app.SuggestOptions.Question;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The everyday forms of {@code predict} and {@code complete}, which scripts start once for each
 * answer. Setting up picocli would take longer than all the rest of such a run.
 */
record PlainQuery(Question question, SuggestOptions options, List<String> words) implements Action {
  private static final Set<String> OPTIONS = Set.of("-m", "-k", "--profile");

  /** Null for any other form, right or wrong, which is then picocli's to judge. */
  static @Nullable PlainQuery of(String[] args) {
    if (args.length == 0 || !(args[0].equals("predict") || args[0].equals("complete"))) {
      return null;
    }
    Map<String, String> values = new HashMap<>();
    List<String> words = new ArrayList<>();
    for (int at = 1; at < args.length; at++) {
      String name = args[at].equals("--model") ? "-m" : args[at];
      boolean hasValue = at + 1 < args.length && !args[at + 1].startsWith("-");
      if (!name.startsWith("-")) {
        words.add(name);
      } else if (OPTIONS.contains(name) && hasValue && !values.containsKey(name)) {
        values.put(name, args[++at]);
      } else {
        return null;
      }
    }
    try {
      String k = values.get("-k");
      int count = k == null ? SuggestOptions.USUAL_COUNT : Integer.parseInt(k);
      var options =
          new SuggestOptions(path(values.get("-m")), count, path(values.get("--profile")));
      Question question = args[0].equals("predict") ? Predictor::next : Predictor::complete;
      return count < 1 ? null : new PlainQuery(question, options, words);
    } catch (NumberFormatException | InvalidPathException e) {
      return null;
    }
  }

  private static @Nullable Path path(@Nullable String name) {
    return name == null ? null : Path.of(name);
  }

  @Override
  public void run(Streams streams) throws IOException {
    options.answer(words, question, streams);
  }
}
