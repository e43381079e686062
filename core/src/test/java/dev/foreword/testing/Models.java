package dev.foreword.testing;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Term;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Trains models for tests, and looks into them by key. */
public final class Models {
  private Models() {}

  public static byte[] bytes(Trainer trainer, Corpus corpus) {
    try {
      Path folder = Files.createTempDirectory("foreword-test");
      Path file = folder.resolve("test.fwm");
      try {
        trainer.train(corpus, file);
        return Files.readAllBytes(file);
      } finally {
        Files.deleteIfExists(file);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The model file for the text, with default settings. */
  public static byte[] bytes(String text) {
    return bytes(Trainer.create(), Corpus.ofText(text));
  }

  public static Model open(byte[] bytes) {
    return Model.of("test.fwm", ByteBuffer.wrap(bytes));
  }

  /** The model is in memory, and needs no closing. */
  public static Model train(Trainer trainer, String text) {
    return open(bytes(trainer, Corpus.ofText(text)));
  }

  public static Model train(String text) {
    return open(bytes(text));
  }

  /** The keys of all that may be suggested. */
  public static List<String> words(Model model) {
    Vocabulary vocabulary = ModelAccess.file(model).vocabulary();
    return IntStream.range(vocabulary.firstWord(), vocabulary.size())
        .mapToObj(vocabulary::key)
        .toList();
  }

  /** The id of a key, or of {@code <s>} or {@code </s>}. */
  public static int id(Model model, String key) {
    boolean boundary = key.equals("<s>") || key.equals("</s>");
    return boundary ? Term.BOUNDARY : ModelAccess.file(model).vocabulary().id(key);
  }

  public static ContextMatch match(Model model, List<String> context) {
    int[] ids = context.stream().mapToInt(key -> id(model, key)).toArray();
    return ModelAccess.file(model).match(ids, 0, ids.length);
  }

  /** Whether the model holds the n-gram of these keys. */
  public static boolean has(Model model, String... ngram) {
    int last = ngram.length - 1;
    int word = id(model, ngram[last]);
    return word != Term.UNKNOWN
        && match(model, List.of(ngram).subList(0, last)).lengthFor(word) == last;
  }

  public static List<String> next(Predictor predictor, String text, int k) {
    return predictor.next(text, k).stream().map(Suggestion::word).toList();
  }
}
