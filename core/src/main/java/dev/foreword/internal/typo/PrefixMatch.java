package dev.foreword.internal.typo;

/**
 * One way to read what was typed: as the start of the keys from {@code first} to before {@code
 * end}. Matches sort likeliest first.
 *
 * @param weight the chance of typing it that way, where an exact prefix has 1
 */
public record PrefixMatch(int first, int end, double weight) implements Comparable<PrefixMatch> {
  public boolean contains(int index) {
    return index >= first && index < end;
  }

  @Override
  public int compareTo(PrefixMatch other) {
    return Double.compare(other.weight, weight);
  }
}
