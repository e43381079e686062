package dev.foreword.evaluate;

/**
 * A figure with its 95% interval, from resampling the lines of the text. What the text is too short
 * to give is NaN: the value needs one word, and the interval ten lines.
 *
 * @param value the figure for the text as it is
 * @param low the start of the interval
 * @param high its end
 */
public record Estimate(double value, double low, double high) {
  /** For a difference: whether the interval shows it to be more than noise. */
  public boolean excludesZero() {
    return low > 0 || high < 0;
  }
}
