package dev.foreword.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.foreword.ForewordException;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Builds input for tests, and reads it back. */
final class Inputs {
  private Inputs() {}

  /** One byte for each character. */
  static byte[] raw(String bytes) {
    return bytes.getBytes(ISO_8859_1);
  }

  static byte[] join(byte[] first, byte[] second) {
    byte[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  static Path write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  static Path write(Path file, String text) throws IOException {
    return write(file, text.getBytes(UTF_8));
  }

  static byte[] compress(String codec, byte[] plain) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressorStreamFactory().createCompressorOutputStream(codec, packed)) {
      out.write(plain);
    }
    return packed.toByteArray();
  }

  /** A zip whose every file holds its own name. */
  static byte[] zipOf(String... names) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(packed)) {
      for (String name : names) {
        out.putNextEntry(new ZipEntry(name));
        out.write(name.getBytes(UTF_8));
      }
    }
    return packed.toByteArray();
  }

  /** Gives a few bytes at a time and never has any waiting, like a slow pipe. */
  static InputStream trickle(byte[] bytes, int step) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] buffer, int offset, int length) {
        return super.read(buffer, offset, Math.min(step, length));
      }

      @Override
      public synchronized int available() {
        return 0;
      }
    };
  }

  static String read(Reader reader) throws IOException {
    try (reader) {
      var text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    }
  }

  static String read(Corpus corpus) throws IOException {
    var text = new StringBuilder();
    for (TextFile file : CorpusAccess.files(corpus)) {
      text.append(read(file.open()));
    }
    return text.toString();
  }

  static List<String> paths(Corpus corpus) {
    return CorpusAccess.files(corpus).stream()
        .map(file -> file.relativePath().toString().replace('\\', '/'))
        .toList();
  }

  static void assertRefused(ThrowingCallable call, String... words) {
    assertThatExceptionOfType(ForewordException.class)
        .isThrownBy(call)
        .withMessageContainingAll(words)
        .withMessageNotContaining("\n");
  }
}
