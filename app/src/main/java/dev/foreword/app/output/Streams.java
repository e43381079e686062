package dev.foreword.app.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.cli.ErrorMessages;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.text.Corpus;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Path;

/** A command's standard input, output and error. All that it writes is UTF-8. */
public final class Streams {
  /** What messages call standard input. */
  public static final String INPUT_NAME = "standard input";

  /** Standard output may have been sent to a file in an input folder, which must not be read. */
  public static final Path OUTPUT_PATH = Path.of("/dev/stdout");

  private final InputStream in;
  private final StandardOutput rawOut;
  private final Writer out;
  private final PrintStream err;
  private final boolean errIsTerminal;

  public Streams(InputStream in, OutputStream out, OutputStream err, boolean errIsTerminal) {
    this.in = in;
    this.rawOut = new StandardOutput(out);
    this.out = new BufferedWriter(new OutputStreamWriter(rawOut, UTF_8), 1 << 16);
    this.err = new PrintStream(err, true, UTF_8);
    this.errIsTerminal = errIsTerminal;
  }

  /** Opens the descriptors afresh, because {@code System.out} hides write errors. */
  public static Streams standard() {
    return new Streams(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        errIsTerminal());
  }

  /** Java cannot ask about standard error, so the launcher says. Failing that, the console does. */
  @SuppressWarnings("SystemConsoleNull") // Both meanings of a console are handled.
  private static boolean errIsTerminal() {
    String property = System.getProperty("foreword.progress");
    if (property != null) {
      return property.equals("true");
    }
    Console console = System.console();
    try {
      // From Java 22 on there may be a console with no terminal behind it.
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  public InputStream in() {
    return in;
  }

  /** If the shell has redirected a file here, outputs follow its permissions. */
  public Corpus inputText() {
    Corpus text = Corpus.of(INPUT_NAME, in);
    return in == System.in ? CorpusAccess.redirectedFrom(text, Path.of("/dev/stdin")) : text;
  }

  /** Buffered. It is flushed when the command has succeeded. */
  public Writer out() {
    return out;
  }

  /** The same output, unbuffered, for a command that makes its own bytes. */
  public OutputStream bytesOut() {
    return rawOut;
  }

  /** Whether a write has failed because the pipe was closed, as {@code head} closes it. */
  public boolean isPipeClosed() {
    return rawOut.isPipeClosed();
  }

  /** Writes one line to standard error, whatever control characters a file name has put in it. */
  public void printMessage(String message) {
    err.print(ErrorMessages.oneLine(message) + "\n");
  }

  /** A bar on standard error, which draws nothing unless that is a terminal. */
  public ProgressBar progressBar() {
    return new ProgressBar(
        errIsTerminal ? err : new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
  }
}
