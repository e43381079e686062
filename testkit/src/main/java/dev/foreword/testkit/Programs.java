package dev.foreword.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** Where the browser is, and the Node.js through which Playwright drives it. */
record Programs(Path browser, Path node) {
  private static final int OLDEST_NODE = 20;

  /**
   * Looks in the environment's {@code CHROMIUM} and {@code PATH}.
   *
   * @throws TestAbortedException if one is missing, which skips the test
   * @throws AssertionFailedError instead, if {@code CI} is {@code true}
   */
  static Programs find(Map<String, String> environment) throws IOException {
    String chosen = environment.get("CHROMIUM");
    Optional<Path> browser =
        chosen != null
            ? Optional.of(Path.of(chosen)).filter(Files::isExecutable)
            : onPath(environment, "chromium", "chromium-browser", "google-chrome");
    if (browser.isEmpty()) {
      return missing("Chromium (put it on the PATH, or set CHROMIUM to its file)", environment);
    }
    Optional<Path> node = onPath(environment, "node", "node.exe");
    if (node.isEmpty() || majorVersion(node.get()) < OLDEST_NODE) {
      return missing("Node.js " + OLDEST_NODE + " or later on the PATH", environment);
    }
    return new Programs(browser.get(), node.get());
  }

  private static Programs missing(String what, Map<String, String> environment) {
    if (Boolean.parseBoolean(environment.get("CI"))) {
      throw new AssertionFailedError("CI may not skip the browser tests, which need " + what + ".");
    }
    throw new TestAbortedException("The browser tests need " + what + ".");
  }

  private static Optional<Path> onPath(Map<String, String> environment, String... names) {
    return Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }

  private static int majorVersion(Path node) throws IOException {
    Process process = new ProcessBuilder(node.toString(), "--version").start();
    String version = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    return version.matches("v\\d+\\..*")
        ? Integer.parseInt(version.substring(1, version.indexOf('.')))
        : 0;
  }
}
