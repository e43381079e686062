package dev.foreword.bench.harness;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A moment in the typing of a held-out line.
 *
 * @param before the raw line, up to the word that comes next or is being typed
 * @param letters what has been typed of that word
 */
public record Typing(String before, String letters) {
  /** Enough that a second pass finds nothing of the first in the processor's caches. */
  private static final int MOST = 100_000;

  /** The moments of each word of {@code dev/}, in a shuffled order that is the same in each run. */
  public static List<Typing> shuffled(Workspace work, Function<HeldOutWord, Stream<Typing>> moments)
      throws IOException {
    List<HeldOutWord> words = HeldOutWord.in(HeldOutWord.linesOf(work.devFiles()));
    List<Typing> all = new ArrayList<>(words.stream().flatMap(moments).toList());
    Collections.shuffle(all, new Random(1));
    return all.subList(0, Math.min(all.size(), MOST));
  }

  public static Stream<Typing> beforeWord(HeldOutWord at) {
    return Stream.of(new Typing(at.before(), ""));
  }

  public static Stream<Typing> afterEachLetter(HeldOutWord at) {
    return IntStream.rangeClosed(1, at.word().length()).mapToObj(count -> letters(at, count));
  }

  static Typing letters(HeldOutWord at, int count) {
    return instead(at, at.word().substring(0, count));
  }

  static Typing instead(HeldOutWord at, String letters) {
    return new Typing(at.before() + at.opening(), letters);
  }

  /** Fresh copies lie in memory in the order of asking, as text that was just typed is at hand. */
  public static List<String> texts(List<Typing> moments) {
    return moments.stream().map(at -> new String((at.before + at.letters).toCharArray())).toList();
  }
}
