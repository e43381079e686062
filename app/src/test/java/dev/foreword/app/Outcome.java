package dev.foreword.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.app.output.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What a run of the command gave back. The factories run it in this JVM. */
record Outcome(int status, String out, String err) {
  static Outcome foreword(Object... args) {
    return piping("", args);
  }

  static Outcome piping(String input, Object... args) {
    return pipingBytes(input.getBytes(UTF_8), args);
  }

  static Outcome pipingBytes(byte[] input, Object... args) {
    return run(input, false, args);
  }

  static Outcome onTerminal(String input, Object... args) {
    return run(input.getBytes(UTF_8), true, args);
  }

  /** Trains {@code model.fwm} in the folder on the text. */
  static Path trained(Path folder, String text) throws IOException {
    Path model = folder.resolve("model.fwm");
    foreword("train", Files.writeString(folder.resolve("text.txt"), text), "-o", model).succeeded();
    return model;
  }

  private static Outcome run(byte[] input, boolean terminal, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
    int status = Main.run(words, new Streams(new ByteArrayInputStream(input), out, err, terminal));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  Outcome succeeded() {
    assertThat(status).as(err).isZero();
    return this;
  }

  /** Standard output, of a run that succeeded with nothing on standard error. */
  String result() {
    assertThat(succeeded().err).isEmpty();
    return out;
  }

  /** The one line of a run that failed with this status and printed no result. */
  String error(int expectedStatus) {
    assertThat(status).as(err).isEqualTo(expectedStatus);
    assertThat(out).isEmpty();
    assertThat(err).startsWith("foreword: ").hasLineCount(1).doesNotContain("Exception");
    return err;
  }
}
