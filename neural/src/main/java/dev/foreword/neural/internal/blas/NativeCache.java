package dev.foreword.neural.internal.blas;

import dev.foreword.internal.io.ScratchFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Chooses where JavaCPP unpacks native code. With no home folder it would use a folder named "?",
 * or one in the temporary folder whose name other users can guess and fill first.
 */
final class NativeCache {
  private static final String PROPERTY = "org.bytedeco.javacpp.cachedir";

  private NativeCache() {}

  /** Runs the first use of a native library. */
  static synchronized void load(Runnable firstUse) {
    if (System.getProperty(PROPERTY) != null
        || System.getProperty("org.bytedeco.javacpp.cacheDir") != null
        || homeHasCache()) {
      firstUse.run();
      return;
    }
    Path folder;
    try {
      folder = Files.createTempDirectory("foreword-native-");
    } catch (IOException e) {
      throw ScratchFile.failure(e);
    }
    // JavaCPP remembers the folder, so its name must stay ours until the end.
    folder.toFile().deleteOnExit();
    System.setProperty(PROPERTY, folder.toString());
    try {
      firstUse.run();
    } finally {
      empty(folder);
    }
  }

  private static boolean homeHasCache() {
    File home = new File(System.getProperty("user.home", ""));
    File cache = new File(home, ".javacpp/cache");
    return home.isAbsolute()
        && home.isDirectory()
        && (cache.isDirectory() || cache.mkdirs())
        && cache.canRead()
        && cache.canWrite()
        && cache.canExecute();
  }

  /** Loaded code outlives its files, so even a killed run leaves only an empty folder. */
  private static void empty(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      files.skip(1).sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException ignored) {
      // The files are private, and in the temporary folder.
    }
  }
}
