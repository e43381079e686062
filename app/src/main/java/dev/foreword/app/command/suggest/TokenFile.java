package dev.foreword.app.command.suggest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.foreword.internal.io.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * Keeps a profile's token in {@code .NAME.token} beside it. That folder must be writable for the
 * profile's sake anyway, and a hidden file is never read as text.
 */
final class TokenFile {
  private static final int TOKEN_BYTES = 16;

  private TokenFile() {}

  /** The token of a profile that exists. One that others may know is replaced. */
  static String tokenFor(Path profile) throws IOException {
    Path real = profile.toRealPath();
    Path file = real.resolveSibling("." + real.getFileName() + ".token");
    try {
      // On POSIX systems it is made for its owner alone.
      Path temporary = Files.createTempFile(requireNonNull(file.getParent()), ".token", null);
      try {
        String stored =
            isAsPrivateAs(file, temporary) ? Files.readString(file, ISO_8859_1).strip() : "";
        return stored.matches("[0-9a-f]{" + 2 * TOKEN_BYTES + "}")
            ? stored
            : create(file, temporary);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException e) {
      throw FileErrors.refusal(
          "Cannot keep the profile's token in "
              + file
              + "; remove that file, move the profile to a folder of your own, or give --token.");
    }
  }

  /** Someone else may have put a file or a link there first, with a token that they know. */
  private static boolean isAsPrivateAs(Path file, Path temporary) throws IOException {
    boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        && Files.getOwner(file, NOFOLLOW_LINKS).equals(Files.getOwner(temporary))
        && Files.size(file) <= 4 * TOKEN_BYTES
        && (!posix
            || Files.getPosixFilePermissions(temporary)
                .containsAll(Files.getPosixFilePermissions(file, NOFOLLOW_LINKS)));
  }

  private static String create(Path file, Path temporary) throws IOException {
    byte[] random = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(random);
    String token = HexFormat.of().formatHex(random);
    Files.writeString(temporary, token + "\n", WRITE, SYNC);
    Files.move(temporary, file, ATOMIC_MOVE);
    return token;
  }
}
