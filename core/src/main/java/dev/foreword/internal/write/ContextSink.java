package dev.foreword.internal.write;

/**
 * Takes the contexts that end in one word. A context comes after its children. Its leaves come in
 * order of their oldest word, and so do its other children. Counts, a stored model and a pruned
 * tree can each feed any sink.
 */
public interface ContextSink {
  /**
   * A context of {@code depth} words, two or more, that occurs once. {@link #olderWord} follows for
   * each length up to the longest.
   *
   * @param index that of its follower among its parent's followers
   */
  void leaf(int depth, int oldestWord, int index);

  /** The word, or the gap, that makes the last leaf of that depth {@code length} long. */
  void olderWord(int depth, int length, int word);

  /**
   * A context of {@code depth} words. Its children are the contexts and leaves one word longer that
   * came since the last context of this depth. The followers are valid only during the call.
   */
  void context(int depth, int oldestWord, Followers followers);
}
