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
 * The input of one query: a held-out line, typed up to some point.
 *
 * @param before the raw line, up to the word that comes next or is being typed
 * @param letters what has been typed of that word
 */
public record Typing(String before, String letters) {
  /** Enough that a second pass finds nothing of the first in the processor's caches. */
  private static final int MOST = 100_000;

  /** The inputs of each word of {@code dev/}, in a shuffled order that is the same in each run. */
  public static List<Typing> shuffled(Workspace work, Function<HeldOutWord, Stream<Typing>> inputs)
      throws IOException {
    List<HeldOutWord> words = HeldOutWord.in(HeldOutWord.linesOf(work.devFiles()));
    List<Typing> all = new ArrayList<>(words.stream().flatMap(inputs).toList());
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

  /** Copies them in query order, so that they are in the CPU cache as freshly typed text is. */
  public static List<String> texts(List<Typing> inputs) {
    return inputs.stream().map(at -> new String((at.before + at.letters).toCharArray())).toList();
  }
}
