package dev.foreword.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.text.Corpus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Text for tests. */
final class Texts {
  private Texts() {}

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Text that can be read only once. */
  static Corpus piped(String text) {
    return Corpus.of("standard input", new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** Lines of up to 15 made-up words, spread about as Zipf's law has it. Some lines are empty. */
  static String random(long seed, int lines, int vocabulary) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < lines; line++) {
      for (int left = random.nextInt(16); left > 0; left--) {
        text.append(word((int) Math.pow(vocabulary, random.nextDouble())));
        text.append(left > 1 ? " " : "");
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String word(int rank) {
    StringBuilder word = new StringBuilder();
    for (int rest = rank; rest > 0; rest /= 8) {
      word.append("blmnrvwz".charAt(rest % 8)).append("eo".charAt(word.length() / 2 % 2));
    }
    return word.toString();
  }
}
