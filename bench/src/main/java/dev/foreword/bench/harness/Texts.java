package dev.foreword.bench.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The texts that the benchmarks make or find for themselves, besides the corpus's folders. */
public final class Texts {
  private static final int VOCABULARY = 10_000_000;
  private static final int WORDS_IN_A_LINE = 20;

  private Texts() {}

  /** A small file, the corpus's sizes, its other languages, and three awkward shapes. */
  public static List<Text> varied(Workspace work) throws IOException {
    List<Text> texts = new ArrayList<>();
    String small = start(work.devFiles().get(0), 10_000);
    texts.add(new Text("10 KB", Files.writeString(work.file("small.txt"), small)));
    work.splits().forEach(split -> texts.add(work.input(split)));
    if (Files.isDirectory(work.otherLanguages())) {
      for (Path file : new Text("", work.otherLanguages()).files()) {
        Locale locale = Locale.forLanguageTag(file.getFileName().toString().split("[_.]", -1)[0]);
        texts.add(new Text(locale.getDisplayLanguage(Locale.ENGLISH), file, locale.getLanguage()));
      }
    }
    texts.add(new Text("One line", respaced(work, "one-line.txt", ' ')));
    texts.add(new Text("A word a line", respaced(work, "word-lines.txt", '\n')));
    texts.add(new Text("Ten million different words", largeVocabulary(work)));
    return texts;
  }

  /** The first of so many equal parts of each of the text's files. */
  public static Text firstPart(Workspace work, Text text, int parts) throws IOException {
    Path folder = Files.createDirectories(work.file(text.name() + "-1-in-" + parts));
    for (Path file : text.files()) {
      String part = start(file, Math.toIntExact(Files.size(file) / parts));
      Files.writeString(folder.resolve(file.getFileName()), part);
    }
    return new Text(text.label(), folder, text.language());
  }

  /** The whole words within the file's first bytes. */
  public static String start(Path file, int bytes) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(bytes), UTF_8);
      return text.substring(0, Math.max(text.lastIndexOf(' '), text.lastIndexOf('\n')) + 1);
    }
  }

  /** The lines of {@code train/} with these numbers, less any that {@code tenth/} has. */
  public static List<String> unseenLines(Workspace work, IntPredicate numbers) throws IOException {
    List<String> unseen = new ArrayList<>();
    for (Path small : work.input(CorpusSplit.TENTH).files()) {
      Set<String> seen = new HashSet<>(Files.readAllLines(small));
      try (Stream<String> all =
          Files.lines(work.text(CorpusSplit.TRAIN).resolve(small.getFileName()))) {
        Iterator<String> lines = all.iterator();
        for (int number = 0; lines.hasNext(); number++) {
          String line = lines.next();
          if (numbers.test(number) && !seen.contains(line)) {
            unseen.add(line);
          }
        }
      }
    }
    return unseen;
  }

  /** The words of {@code tenth/}, with this in place of each space and line break. */
  private static Path respaced(Workspace work, String name, char space) throws IOException {
    try (Writer out = Files.newBufferedWriter(work.file(name))) {
      for (Path file : work.input(CorpusSplit.TENTH).files()) {
        String text = Files.readString(file).replace("\r", "");
        out.write(text.replace('\n', space).replace(' ', space));
      }
    }
    return work.file(name);
  }

  /** Every other word is new. The rest repeat earlier ones, with frequencies as in Zipf's law. */
  private static Path largeVocabulary(Workspace work) throws IOException {
    Random random = new Random(1);
    Path file = work.file("vocabulary.txt");
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int count = 1; count <= VOCABULARY; count++) {
        int repeated = (int) Math.pow(count, random.nextDouble());
        out.write(word(count) + " " + word(repeated));
        out.write(2 * count % WORDS_IN_A_LINE == 0 ? '\n' : ' ');
      }
    }
    return file;
  }

  /** Six letters. The factor shares none with 26, so it shuffles the words and repeats none. */
  private static String word(int number) {
    char[] letters = new char[6];
    long rest = number * 190_921_447L;
    for (int i = 0; i < letters.length; i++, rest /= 26) {
      letters[i] = (char) ('a' + rest % 26);
    }
    return new String(letters);
  }
}
