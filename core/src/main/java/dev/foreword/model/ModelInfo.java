package dev.foreword.model;

import dev.foreword.text.TextSettings;
import java.util.List;
import java.util.Optional;

/**
 * A model's metadata.
 *
 * @param formatVersion the version of the file's layout
 * @param smoothing how it was estimated
 * @param text how it reads text
 * @param words the number of different words, without punctuation, classes and markers
 * @param tokens the length of the training text, with sentence ends; 0 if it is not known
 * @param bytes the size of the file
 * @param orders one entry for each n-gram length, from 1 up
 * @param neural its neural part, if it has one
 */
public record ModelInfo(
    int formatVersion,
    Smoothing smoothing,
    TextSettings text,
    int words,
    long tokens,
    long bytes,
    List<Order> orders,
    Optional<Neural> neural) {

  /**
   * The neural part of a model.
   *
   * @param tokens how many words and marks it tells apart
   * @param weights how many numbers it has learned
   * @param bytes its share of the file
   */
  public record Neural(int tokens, long weights, long bytes) {}

  /**
   * The n-grams of one length.
   *
   * @param n the length
   * @param ngrams how many the model holds; as in ARPA files, the unigrams include the markers
   * @param bytes their share of the file; the unigrams' share includes the vocabulary
   * @param discounts Kneser-Ney's discounts for counts of 1, 2, and 3 or more; otherwise empty
   * @param fallbackDiscounts whether the text was too small or repetitive to estimate them from
   */
  public record Order(
      int n, long ngrams, long bytes, List<Double> discounts, boolean fallbackDiscounts) {
    /** Copies the list. */
    public Order {
      discounts = List.copyOf(discounts);
    }
  }

  /** Copies the list. */
  public ModelInfo {
    orders = List.copyOf(orders);
  }

  /** The length of the longest n-grams. */
  public int order() {
    return orders.size();
  }

  /** The number of n-grams of all lengths. */
  public long ngrams() {
    return orders.stream().mapToLong(Order::ngrams).sum();
  }
}
