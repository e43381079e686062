package dev.foreword.bench;

import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.TokenClass;
import dev.foreword.text.token.TokenSink;
import dev.foreword.text.token.Tokenizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * A moment in the typing of a held-out line, just before a word.
 *
 * @param text the line so far, raw
 * @param sentence the words of its last sentence, as {@code foreword clean} gives them
 */
record Typing(String text, List<String> sentence) {
  private static final Pattern HAS_LETTER = Pattern.compile("(?<!\\S)\\S*?\\p{L}");
  private static final Language ENGLISH = Language.of("en");

  /** Every such moment in the files, in a shuffled order that is the same in each run. */
  static List<Typing> shuffled(List<Path> files) throws IOException {
    List<String> texts = new ArrayList<>();
    for (Path file : files) {
      for (String line : Files.readAllLines(file)) {
        HAS_LETTER.matcher(line).results().forEach(at -> texts.add(line.substring(0, at.start())));
      }
    }
    Collections.shuffle(texts, new Random(1));
    return texts.stream().map(Typing::of).toList();
  }

  static Typing of(String text) {
    char[] characters = text.toCharArray();
    LastSentence last = new LastSentence();
    new Tokenizer(ENGLISH, TextSettings.Tokens.ALL, last).read(characters, text.length(), false);
    // A fresh copy lies in memory in the order of asking, as text that was just typed is at hand.
    return new Typing(new String(characters), last.words);
  }

  /** At most {@code count} words, each with a space after it. */
  String lastWords(int count) {
    int size = sentence.size();
    return String.join(" ", sentence.subList(Math.max(0, size - count), size)) + " ";
  }

  private static final class LastSentence implements TokenSink {
    final List<String> words = new ArrayList<>();

    @Override
    public void word(char[] text, int start, int end, boolean leading) {
      words.add(ENGLISH.fold(new String(text, start, end - start)));
    }

    @Override
    public void punctuation(char mark) {}

    @Override
    public void classed(TokenClass kind, char[] text, int start, int end) {}

    @Override
    public void endSentence() {
      words.clear();
    }
  }
}
