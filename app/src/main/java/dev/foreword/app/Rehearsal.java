package dev.foreword.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.foreword.app.output.Streams;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.QuantizedMatrix;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.write.ExtensionWriter;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Runs the commands once on a short text. The launcher notes the classes that this loads, and
 * archives them for the JVM to map ready-made at each start.
 */
final class Rehearsal {
  /** Run in this order. A word that starts with @ is a file in the folder. */
  private static final List<String> NGRAM_COMMANDS =
      List.of(
          "stats @text",
          "sample @text -o @sample",
          "clean @text",
          "ngrams @text -n 2 --format csv",
          "explore @text -o @report.html",
          "tune @text -o @tuned.fwm",
          "train @text -o @model.fwm",
          "shrink -m @model.fwm --max-size 20K -o @small.fwm",
          "export -m @small.fwm -o @model.arpa",
          "import @model.arpa -o @imported.fwm",
          "evaluate -m @model.fwm @text",
          "score -m @model.fwm -",
          "learn --profile @profile @text",
          "forget --profile @profile work",
          "info -m @model.fwm --profile @profile",
          "info --format json",
          "predict It was one of",
          "complete --profile @profile It was one of teh",
          "predict -m @model.fwm --profile @profile",
          "--help");

  private static final List<String> NEURAL_COMMANDS =
      List.of("predict -m @model.fwm It was one of", "complete -m @model.fwm It was one o");

  /** Added to the text, for the code that accents, markup and addresses call. */
  private static final String LINE =
      "“It’s one café &amp; <b>2</b> cafe\u0301s…” – @ann at http://example.org :) #tag 😀\n";

  private final Path folder;

  private Rehearsal(Path folder) {
    this.folder = folder;
  }

  /** The one argument is a folder to work in, which holds a file named {@code text}. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Rehearsal rehearsal = new Rehearsal(Path.of(args[0]));
    Files.writeString(rehearsal.folder.resolve("text"), LINE, APPEND);
    NGRAM_COMMANDS.forEach(rehearsal::run);
    rehearsal.addBlankNet("model.fwm");
    NEURAL_COMMANDS.forEach(rehearsal::run);
    rehearsal.serve();
  }

  private void run(String command) {
    run(command, OutputStream.nullOutputStream());
  }

  private void run(String command, OutputStream out) {
    String[] words = command.split(" ", -1);
    for (int i = 0; i < words.length; i++) {
      if (words[i].startsWith("@")) {
        words[i] = folder.resolve(words[i].substring(1)).toString();
      }
    }
    var in = new ByteArrayInputStream(LINE.getBytes(UTF_8));
    var err = new ByteArrayOutputStream();
    if (Main.run(words, new Streams(in, out, err, true)) != 0) {
      throw new IllegalStateException(command + ": " + err.toString(UTF_8));
    }
  }

  /** Training a real one would take long, and unpack OpenBLAS. */
  private void addBlankNet(String model) throws IOException {
    NetShape shape = new NetShape(4, 4);
    NetVocabulary lexicon = new NetVocabulary(List.of("the"));
    Net.Weights weights =
        new Net.Weights(
            zeros(lexicon.rows(), shape.width()),
            zeros(SymbolSink.CASES, shape.width()),
            zeros(shape.width(), shape.gates()),
            zeros(shape.width(), shape.gates()),
            zeros(1, shape.gates()),
            zeros(shape.width(), shape.cells()));
    Net net = new Net(shape, lexicon, new float[lexicon.rows()], weights);
    try (FileChannel file = FileChannel.open(folder.resolve(model), READ, WRITE)) {
      new ExtensionWriter(new ExtensionSections(Map.of(), net)).appendTo(file);
    }
  }

  private static QuantizedMatrix zeros(int rows, int columns) {
    return QuantizedMatrix.of(new float[rows][columns]);
  }

  private void serve() throws IOException, InterruptedException {
    PipedInputStream printed = new PipedInputStream();
    OutputStream out = new PipedOutputStream(printed);
    Thread server = new Thread(() -> runAndClose("serve --port 0", out));
    server.start();
    try {
      URI address =
          URI.create(new BufferedReader(new InputStreamReader(printed, UTF_8)).readLine());
      ask(address, "GET /", "");
      ask(address, "POST /api/complete", "{\"text\": \"It was o\", \"next\": true}");
    } finally {
      server.interrupt();
      server.join();
    }
  }

  private void runAndClose(String command, OutputStream out) {
    try (out) {
      run(command, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** By hand, since Java's own client would fill the archive with classes that no command uses. */
  private static void ask(URI address, String request, String body) throws IOException {
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      String message = "%s HTTP/1.0\r\nHost: %s\r\nContent-Length: %s\r\n\r\n%s";
      socket
          .getOutputStream()
          .write(
              message
                  .formatted(request, address.getAuthority(), body.length(), body)
                  .getBytes(UTF_8));
      String answer = new String(socket.getInputStream().readAllBytes(), UTF_8);
      if (!answer.startsWith("HTTP/1.1 200")) {
        throw new IllegalStateException(request + ": " + answer);
      }
    }
  }
}
