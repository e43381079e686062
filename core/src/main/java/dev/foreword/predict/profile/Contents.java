package dev.foreword.predict.profile;

/** All that a profile holds. Learning adds to the writing; any other change makes new contents. */
public record Contents(Rules rules, Writing writing) {
  public static Contents empty() {
    return new Contents(Rules.DEFAULT, new Writing());
  }
}
