package dev.foreword.predict.slips;

/**
 * One way to read what was typed: as the start of the keys from {@code first} to before {@code
 * end}. Readings sort likeliest first.
 *
 * @param weight the chance of typing it that way, where an exact prefix has 1
 */
public record Reading(int first, int end, double weight) implements Comparable<Reading> {
  public boolean holds(int index) {
    return index >= first && index < end;
  }

  @Override
  public int compareTo(Reading other) {
    return Double.compare(other.weight, weight);
  }
}
