package dev.foreword.predict;

import dev.foreword.model.Model;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Predictors trained on a few lines. */
final class TinyModels {
  private TinyModels() {}

  static Predictor trainedOn(String text) {
    return trainedOn(text, Trainer.create());
  }

  static Predictor trainedOn(String text, Trainer trainer) {
    try {
      Path file = Files.createTempFile("foreword", ".fwm");
      try {
        trainer.train(Corpus.ofText(text), file);
        return Predictor.of(Model.of("tiny", ByteBuffer.wrap(Files.readAllBytes(file))));
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> words(List<Suggestion> suggestions) {
    return suggestions.stream().map(Suggestion::word).toList();
  }
}
