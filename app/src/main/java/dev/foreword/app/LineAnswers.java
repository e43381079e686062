package dev.foreword.app;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Writes one answer line for each line of input. Only LF ends a line, so answers stay in step with
 * what {@code wc -l} and {@code paste} count.
 */
final class LineAnswers {
  private static final int CHUNK_CHARS = 1 << 18;
  private static final int LINES_WORTH_SHARING = 256;

  private LineAnswers() {}

  /**
   * Whatever one read brings is answered and flushed before the next. So a file goes in large
   * batches, on all cores, and a program that waits for each answer gets it at once.
   */
  static void write(Reader in, UnaryOperator<String> answer, Writer out) throws IOException {
    read(in, lines -> writeAnswers(lines, answer, out));
  }

  /** The same for a dialogue, in which a line may change later answers, and may have none. */
  static void writeInTurn(Reader in, Function<String, Optional<String>> answer, Writer out)
      throws IOException {
    read(
        in,
        lines -> {
          for (String line : lines) {
            out.write(answer.apply(line).map(reply -> reply + "\n").orElse(""));
          }
          out.flush();
        });
  }

  private interface Batches {
    void accept(List<String> lines) throws IOException;
  }

  private static void read(Reader in, Batches batches) throws IOException {
    char[] chunk = new char[CHUNK_CHARS];
    StringBuilder line = new StringBuilder();
    for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
      List<String> lines = new ArrayList<>();
      int start = 0;
      for (int i = 0; i < length; i++) {
        if (chunk[i] == '\n') {
          lines.add(take(line.append(chunk, start, i - start)));
          start = i + 1;
        }
      }
      line.append(chunk, start, length - start);
      batches.accept(lines);
    }
    if (!line.isEmpty()) {
      batches.accept(List.of(take(line)));
    }
  }

  private static String take(StringBuilder line) {
    int end = line.length();
    String text = line.substring(0, end > 0 && line.charAt(end - 1) == '\r' ? end - 1 : end);
    line.setLength(0);
    return text;
  }

  private static void writeAnswers(List<String> lines, UnaryOperator<String> answer, Writer out)
      throws IOException {
    var questions = lines.size() < LINES_WORTH_SHARING ? lines.stream() : lines.parallelStream();
    for (String reply : questions.map(answer).toList()) {
      out.write(reply);
      out.write('\n');
    }
    out.flush();
  }
}
