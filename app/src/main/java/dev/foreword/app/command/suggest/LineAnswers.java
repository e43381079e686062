package dev.foreword.app.command.suggest;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Writes one answer line for each line of input. LF, CRLF and CR each end a line, as they do in
 * training text.
 */
public final class LineAnswers {
  private static final int CHUNK_CHARS = 1 << 18;
  private static final int MIN_PARALLEL_LINES = 256;

  /** Only the end of a line decides what comes next, so no more than this need be held. */
  private static final int TAIL_CHARS = 1 << 20;

  /** About how much of the answers is held at once, however long each is. */
  private static final long ANSWER_CHARS = 1 << 20;

  private LineAnswers() {}

  /**
   * Whatever one read brings is answered and flushed before the next. So a file goes in large
   * batches, on all cores, and a program that waits for each answer gets it at once.
   */
  public static void write(Reader in, UnaryOperator<String> answer, Writer out) throws IOException {
    read(in, true, lines -> writeAnswers(lines, answer, out));
  }

  /**
   * The same for a protocol in which a line may change later answers, and may have none. Its lines
   * are requests, so they are kept whole, and a CR inside one does not end it.
   */
  static void writeSequentially(Reader in, Function<String, Optional<String>> answer, Writer out)
      throws IOException {
    read(
        in,
        false,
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

  private static void read(Reader in, boolean prose, Batches batches) throws IOException {
    char[] chunk = new char[CHUNK_CHARS];
    StringBuilder line = new StringBuilder();
    char previous = 0;
    for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
      List<String> lines = new ArrayList<>();
      int start = 0;
      for (int i = 0; i < length; previous = chunk[i++]) {
        if (prose && chunk[i] == '\n' && previous == '\r') {
          start = i + 1;
        } else if (chunk[i] == '\n' || (prose && chunk[i] == '\r')) {
          lines.add(take(line.append(chunk, start, i - start)));
          start = i + 1;
        }
      }
      if (prose && line.length() > TAIL_CHARS) {
        line.delete(0, line.length() - TAIL_CHARS);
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
    boolean parallel = lines.size() >= MIN_PARALLEL_LINES;
    long size = 1;
    for (int from = 0, to; from < lines.size(); from = to) {
      to = (int) Math.min(lines.size(), from + size);
      List<String> part = lines.subList(from, to);
      long written = 0;
      for (String reply : (parallel ? part.parallelStream() : part.stream()).map(answer).toList()) {
        out.write(reply);
        out.write('\n');
        written += reply.length() + 1;
      }
      size = 1 + ANSWER_CHARS * part.size() / written;
    }
    out.flush();
  }
}
