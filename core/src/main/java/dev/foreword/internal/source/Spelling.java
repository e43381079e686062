package dev.foreword.internal.source;

/** How a source writes a word. Where sources differ, the higher priority wins. */
public record Spelling(String text, Priority priority) {
  /** From the lowest to the highest. */
  public enum Priority {
    /** Only the typed text has the word. */
    TYPED,
    /** The user's profile has it, but too seldom to show a habit. */
    LEARNED,
    MODEL,
    /** The user has written it this way more than once. */
    HABIT
  }
}
