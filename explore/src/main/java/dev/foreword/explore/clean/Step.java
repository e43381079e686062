package dev.foreword.explore.clean;

/** The steps of cleaning, in the order in which a token meets them. */
public enum Step {
  /** Removes punctuation and symbols. Inside a sentence they leave no gap. */
  PUNCTUATION("punctuation"),
  /** Removes numbers, times, dates and codes. */
  NUMBERS("numbers"),
  /** Removes web and e-mail addresses. */
  URLS("URLs and e-mail addresses"),
  /** Removes #tags and @names. */
  HASHTAGS("hashtags and @names"),
  /** Removes emoji and emoticons. */
  EMOJI("emoji"),
  /**
   * Removes what is too long to be a word, or looks like a key or a password. It cannot be turned
   * off.
   */
  OVERLONG("keys and overlong words"),
  /** Removes offensive words. */
  PROFANITY("offensive words"),
  /** Removes stop words. */
  STOP_WORDS("stop words"),
  /** Changes capitals to lower case. */
  CASE("lower case"),
  /** Changes words to their Snowball stems. */
  STEM("stemming"),
  /** Changes tokens to ASCII, and removes those of which nothing is left. */
  ASCII("ASCII"),
  /** Removes words that, after the other steps, are shorter than the minimum. */
  MIN_LENGTH("short words");

  private final String label;

  Step(String label) {
    this.label = label;
  }

  /** A few words for people to read. */
  public String label() {
    return label;
  }
}
