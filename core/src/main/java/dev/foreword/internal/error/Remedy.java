package dev.foreword.internal.error;

/**
 * A phrase of an error message that names a setting or a call, in the library's terms. The command
 * line replaces each phrase with one that names its own option.
 *
 * <p>The phrase is plain text in the message, so it survives being quoted by another error or sent
 * from a Spark executor. It must therefore be distinctive, and no part of another phrase.
 */
public enum Remedy {
  ENCODING("Corpus.withEncoding"),
  /** The name of a charset follows. */
  SET_ENCODING("set the corpus's encoding to"),
  SKIP_INVALID("Corpus.skippingInvalid"),
  INCLUDE_TEXT_FILES("Corpus.including(\"*.txt\")"),
  /** A glob follows. */
  FILE_FILTER("the file filter"),
  /** A size follows. */
  SET_MEMORY("use a memory budget of"),
  MORE_MEMORY("a larger memory budget"),
  /** A size follows, with no space. */
  HEAP_SIZE("java -Xmx"),
  TEMP_DIR("the tempDir setting"),
  TRAINER("a Trainer"),
  IMPORT("Arpa.importModel"),
  STOP_WORDS("Cleaning.stopWords"),
  NO_STEMMING("check the language tag, or leave out Step.STEM");

  private final String phrase;

  Remedy(String phrase) {
    this.phrase = phrase;
  }

  /** The phrase. */
  @Override
  public String toString() {
    return phrase;
  }
}
