package dev.foreword.predict;

/** The characters of a text from {@code start} to before {@code end}, in UTF-16 offsets. */
public record Span(int start, int end) {}
