package dev.foreword.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.ForewordException;
import dev.foreword.evaluate.LmChallenge;
import dev.foreword.evaluate.Scorer;
import dev.foreword.model.Arpa;
import dev.foreword.model.Model;
import dev.foreword.predict.Blocklist;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import dev.foreword.predict.Span;
import dev.foreword.predict.Suggestion;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One parser, with inputs to start from. An instance serves one thread. */
public final class Target {
  /** The parsers that are written here. */
  public enum Parser {
    TOKENIZER,
    MODEL,
    PROFILE,
    ARPA,
    PROTOCOL
  }

  private static final List<String> QUESTIONS =
      List.of("", "the owl saw the ", "Dr. Oak saw the o", "May may th", "zzz, cafe");

  private final Parser parser;
  private final Path file;
  private final List<Predictor> predictors = new ArrayList<>();

  /** The target keeps one file in the folder. */
  public Target(Parser parser, Path folder) throws IOException {
    this.parser = parser;
    this.file = folder.resolve("fuzzed");
    for (TextSettings text :
        List.of(
            TextSettings.of("en"),
            TextSettings.of("de"),
            TextSettings.of("fi"),
            TextSettings.of("tr"))) {
      predictors.add(Predictor.of(open(Seeds.model(Trainer.create().text(text), file))));
    }
    Files.delete(file);
  }

  public List<byte[]> seeds() throws IOException {
    return switch (parser) {
      case TOKENIZER -> Seeds.TEXT.lines().map(line -> line.getBytes(UTF_8)).toList();
      case MODEL -> Seeds.models(file);
      case PROFILE -> Seeds.profiles(file);
      case ARPA -> Seeds.arpas(file);
      case PROTOCOL ->
          List.of("train\tan owl\npredict\tthe o\npredict\tan \towl\tOwl\nclear".getBytes(UTF_8));
    };
  }

  /** Returns whether the input was taken, and throws if it was neither taken nor refused. */
  public boolean accepts(byte[] input) {
    try {
      switch (parser) {
        case TOKENIZER ->
            type(new String(input, UTF_8), predictors.get(input.length % predictors.size()));
        case MODEL -> use(open(Checksums.ofModel(input)));
        case PROFILE -> useProfile(Checksums.ofProfile(input));
        case ARPA -> importArpa(input);
        case PROTOCOL -> converse(new String(input, UTF_8));
      }
      return true;
    } catch (ForewordException refusal) {
      require(parser != Parser.TOKENIZER, "Text was refused");
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void type(String text, Predictor predictor) {
    require(predictor.next(text, 3).size() == 3, "Too few words");
    for (Suggestion each : predictor.complete(text, 3)) {
      require(each.probability() >= 0 && each.probability() <= 1, "No probability");
      predictor.contextOf(text, each);
    }
    Span word = predictor.wordAt(text, text.length() / 2);
    require(word.start() <= word.end() && word.end() <= text.length(), "No span");
    require(Double.isFinite(Scorer.of(predictor.model()).score(text).log10()), "No score");
  }

  private static void use(Model model) {
    model.verify();
    ask(Predictor.of(model).withBlocklist(Blocklist.none()));
    Scorer.of(model).score(Seeds.TEXT);
  }

  private void useProfile(byte[] bytes) throws IOException {
    try (Profile profile = Profile.open(Files.write(file, bytes))) {
      profile.info();
      ask(predictors.get(0).withProfile(profile));
    }
  }

  /** What was imported is a sound model, so it has no reason to refuse anything. */
  private void importArpa(byte[] bytes) throws IOException {
    Arpa.create().threads(1).importModel(Corpus.of("input", new ByteArrayInputStream(bytes)), file);
    try {
      use(open(Files.readAllBytes(file)));
    } catch (ForewordException e) {
      throw new IllegalStateException(e);
    }
  }

  private void converse(String requests) {
    LmChallenge dialogue = LmChallenge.of(predictors.get(0));
    for (String request : requests.split("\n", -1)) {
      Optional<String> reply = dialogue.answer(request);
      boolean asks = request.split("\t", -1)[0].strip().equals("predict");
      require(reply.isPresent() == asks && !reply.orElse("").contains("\n"), "Out of step");
    }
  }

  private static void ask(Predictor predictor) {
    for (String text : QUESTIONS) {
      predictor.next(text, 40);
      predictor.complete(text, 3);
    }
  }

  private static Model open(byte[] bytes) {
    return Model.of("fuzzed", ByteBuffer.wrap(bytes));
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }
}
