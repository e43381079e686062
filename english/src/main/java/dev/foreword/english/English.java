package dev.foreword.english;

import dev.foreword.ForewordException;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.model.Model;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import org.jspecify.annotations.Nullable;

/** The built-in model: US English trigrams, converted from the CMU Sphinx language model. */
public final class English {
  private static final String RESOURCE = "dev/foreword/english/english.fwm";

  private English() {}

  /**
   * Opens the model, which is mapped straight from this library's jar; nothing is written to disk.
   * From a jar that was repackaged with compression, it is read into memory. Each call returns a
   * model of its own, for the caller to close.
   */
  public static Model model() {
    try {
      Model mapped = map();
      // The model is public wherever it is installed, so outputs ignore the permissions of the jar.
      return mapped != null ? ModelAccess.wrap(ModelAccess.file(mapped)) : read();
    } catch (IOException e) {
      throw new ForewordException(
          "Cannot read the built-in English model (" + e.getMessage() + "); install it again.", e);
    }
  }

  private static @Nullable Model map() throws IOException {
    Path home = home();
    if (home == null) {
      return null;
    }
    if (Files.isDirectory(home)) {
      Path file = home.resolve(RESOURCE);
      return Files.exists(file) ? Model.open(file) : null;
    }
    StoredEntry entry = StoredEntry.find(home, RESOURCE);
    return entry == null ? null : Model.open(home, entry.offset(), entry.length());
  }

  /** The jar or folder that this class came from, unless it is nested in another archive. */
  private static @Nullable Path home() {
    CodeSource source = English.class.getProtectionDomain().getCodeSource();
    if (source == null
        || source.getLocation() == null
        || !source.getLocation().getProtocol().equals("file")) {
      return null;
    }
    try {
      Path home = Path.of(source.getLocation().toURI());
      return Files.exists(home) ? home : null;
    } catch (URISyntaxException | IllegalArgumentException e) {
      return null; // Some class loaders give addresses that name no path.
    }
  }

  private static Model read() throws IOException {
    try (InputStream in = English.class.getResourceAsStream("/" + RESOURCE)) {
      if (in == null) {
        throw new ForewordException(
            "The built-in English model is missing; build with Maven, and keep "
                + RESOURCE
                + " when repackaging.");
      }
      return Model.of("the built-in English model", ByteBuffer.wrap(in.readAllBytes()));
    }
  }
}
