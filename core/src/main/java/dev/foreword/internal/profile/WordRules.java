package dev.foreword.internal.profile;

import dev.foreword.internal.token.Term;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a user wants, and does not want, to be suggested. For each word, the last change decides.
 *
 * @param blocksOffensive whether the list of offensive words applies
 */
public record WordRules(
    boolean blocksOffensive, List<String> blocked, List<String> allowed, Fingerprints forgotten) {
  public static final WordRules DEFAULT =
      new WordRules(true, List.of(), List.of(), Fingerprints.NONE);

  /** What forgetting changed: the words that it newly forgot, and those it took off each list. */
  record Changes(List<String> forgotten, List<String> blocked, List<String> allowed) {}

  public WordRules blockingOffensive(boolean blocks) {
    return new WordRules(blocks, blocked, allowed, forgotten);
  }

  public WordRules blocking(Collection<String> words) {
    return new WordRules(blocksOffensive, plus(blocked, words), minus(allowed, words), forgotten);
  }

  public WordRules allowing(Collection<String> words) {
    return new WordRules(
        blocksOffensive, minus(blocked, words), plus(allowed, words), forgotten.without(words));
  }

  /** The words are neither blocked nor forgotten, but the list of offensive words still applies. */
  public WordRules unblocking(Collection<String> words) {
    return new WordRules(blocksOffensive, minus(blocked, words), allowed, forgotten.without(words));
  }

  Changes changesTo(WordRules after, List<String> forgottenWords) {
    return new Changes(
        forgottenWords.stream().filter(word -> !forgotten.contains(word)).toList(),
        minus(blocked, after.blocked),
        minus(allowed, after.allowed));
  }

  /** A word that was blocked or allowed meanwhile stays so, and one still forgotten stays out. */
  WordRules reverting(Changes changes) {
    Fingerprints fewer = forgotten.without(changes.forgotten());
    List<String> blockedAgain =
        minus(changes.blocked(), allowed).stream().filter(word -> !fewer.contains(word)).toList();
    List<String> allowedAgain =
        minus(changes.allowed(), blocked).stream().filter(word -> !fewer.contains(word)).toList();
    return new WordRules(
        blocksOffensive, plus(blocked, blockedAgain), plus(allowed, allowedAgain), fewer);
  }

  /** The words also leave both lists, where they could be read. */
  public WordRules forgetting(Collection<String> words) {
    Fingerprints more = forgotten.with(words);
    Fingerprints added = Fingerprints.NONE.with(words);
    return new WordRules(
        blocksOffensive,
        blocked.stream().filter(word -> !added.covers(word)).toList(),
        allowed.stream().filter(word -> !added.covers(word)).toList(),
        more);
  }

  /** Whether the word must be neither learned nor suggested. */
  public boolean forgets(String word) {
    return forgotten.covers(word)
        && Collections.binarySearch(allowed, word, String.CASE_INSENSITIVE_ORDER) < 0
        && Term.isWord(word);
  }

  /** The number of words that the rules name. */
  public int size() {
    return blocked.size() + allowed.size() + forgotten.size();
  }

  private static List<String> plus(List<String> list, Collection<String> words) {
    Set<String> all = setOf(list);
    all.addAll(words);
    return List.copyOf(all);
  }

  private static List<String> minus(List<String> list, Collection<String> words) {
    Set<String> rest = setOf(list);
    words.forEach(rest::remove);
    return List.copyOf(rest);
  }

  private static Set<String> setOf(List<String> words) {
    Set<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    set.addAll(words);
    return set;
  }

  byte[] record() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(blocksOffensive ? 1 : 0);
    RecordFields.putStrings(out, blocked);
    RecordFields.putStrings(out, allowed);
    forgotten.write(out);
    return out.toByteArray();
  }

  static WordRules read(ByteBuffer record) {
    return new WordRules(
        record.get() != 0,
        List.copyOf(RecordFields.getStrings(record)),
        List.copyOf(RecordFields.getStrings(record)),
        Fingerprints.read(record));
  }
}
