/** The built-in English model. */
module dev.foreword.english {
  requires transitive dev.foreword.core;

  exports dev.foreword.english;
}
