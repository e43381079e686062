package dev.foreword.evaluate;

import dev.foreword.model.Model;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.util.Random;

/** Seeded text in which a word depends on the two before it, and models trained on text. */
public final class Texts {
  private static final String[] MARKS = {",", ".", "!", " 42", " @sam", "...", " (so)", " No."};

  private Texts() {}

  public static String lines(long seed, int lines) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < lines; line++) {
      int older = 0;
      int last = 0;
      for (int left = 2 + random.nextInt(14); left > 0; left--) {
        int word =
            switch (random.nextInt(4)) {
              case 0 -> (int) Math.pow(2000, random.nextDouble());
              case 1 -> (last * 7 + random.nextInt(3)) % 40;
              default -> (older * 5 + last * 3 + 1) % 40;
            };
        text.append(spell(word, random.nextInt(20) == 0));
        text.append(random.nextInt(9) == 0 ? MARKS[random.nextInt(MARKS.length)] : "");
        text.append(left > 1 ? ' ' : '\n');
        older = last;
        last = word;
      }
    }
    return text.toString();
  }

  private static String spell(int word, boolean capital) {
    StringBuilder letters = new StringBuilder(capital ? "W" : "w");
    for (char digit : Integer.toString(word).toCharArray()) {
      letters.append((char) (digit - '0' + 'j'));
    }
    return letters.toString();
  }

  public static Model model(Trainer trainer, String text, Path file) {
    trainer.train(Corpus.ofText(text), file);
    return Model.open(file);
  }
}
