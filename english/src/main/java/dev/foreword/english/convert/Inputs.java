package dev.foreword.english.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Reads the conversion's inputs from the class path. */
final class Inputs {
  private Inputs() {}

  static byte[] bytes(String resource) {
    try (InputStream in = Inputs.class.getResourceAsStream(resource)) {
      if (in == null) {
        throw new FileNotFoundException(resource + " is not on the class path");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] pinnedBytes(String resource, String expectedSha256) {
    byte[] bytes = bytes(resource);
    String actual = HexFormat.of().formatHex(sha256().digest(bytes));
    if (!actual.equals(expectedSha256)) {
      throw new IllegalStateException(
          "%s has SHA-256 %s, not %s; delete its jar from the local Maven repository and build again"
              .formatted(resource, actual, expectedSha256));
    }
    return bytes;
  }

  static List<String> lines(String resource) {
    return new String(bytes(resource), UTF_8).lines().toList();
  }

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
