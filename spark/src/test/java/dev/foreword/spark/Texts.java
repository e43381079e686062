package dev.foreword.spark;

import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text for tests, and the models that one machine makes of it. */
final class Texts {
  private Texts() {}

  /** Sentences of made-up words with Zipf's frequencies, with capitals, accents and numbers. */
  static List<String> lines(long seed, int count) {
    Random random = new Random(seed);
    return Stream.generate(
            () ->
                random
                    .doubles(1 + random.nextInt(15))
                    .mapToObj(place -> word((int) Math.pow(5_000, place)))
                    .collect(Collectors.joining(" ", "", random.nextBoolean() ? "." : "")))
        .limit(count)
        .toList();
  }

  private static String word(int rank) {
    return switch (rank % 20) {
      case 7 -> String.valueOf(rank);
      case 9 -> "É" + Integer.toString(rank / 2, 36);
      default -> "é" + Integer.toString(rank, 36);
    };
  }

  static byte[] model(Trainer trainer, Corpus text, Path folder) throws IOException {
    Path model = Files.createTempFile(folder, "expected", ".fwm");
    trainer.train(text, model);
    byte[] bytes = Files.readAllBytes(model);
    Files.delete(model);
    return bytes;
  }
}
