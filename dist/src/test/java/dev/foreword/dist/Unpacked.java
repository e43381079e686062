package dev.foreword.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/**
 * The package as a user has it: unpacked under a path with a space, with its command on the PATH.
 */
final class Unpacked {
  static final String ARCHIVE = System.getProperty("foreword.package");

  private static final Path PLACE = Path.of(ARCHIVE).resolveSibling("un packed");
  static final Path ROOT = PLACE.resolve(Path.of(ARCHIVE).getFileName());

  private static boolean isThere;

  record Result(int status, String out, String err) {
    Result succeeded() {
      assertThat(status).as(err).isZero();
      return this;
    }
  }

  private final Path folder;

  /** Commands will run in the folder. */
  Unpacked(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    unpackOnce();
  }

  private void unpackOnce() throws IOException, InterruptedException {
    if (!isThere) {
      String unpack = "rm -rf '%1$s' && mkdir '%1$s' && tar -xzf '%2$s.tar.gz' -C '%1$s'";
      run(unpack.formatted(PLACE, ARCHIVE)).succeeded();
      isThere = true;
    }
  }

  ProcessBuilder shell(String command) {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
    Map<String, String> variables = shell.environment();
    variables.keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    variables.put("JAVA_HOME", System.getProperty("java.home"));
    variables.put("XDG_CACHE_HOME", PLACE.resolve("cache").toString());
    variables.merge("PATH", ROOT.resolve("bin").toString(), (path, own) -> own + ":" + path);
    return shell;
  }

  /** Fails if the command takes over two minutes. */
  Result run(String command) throws IOException, InterruptedException {
    File out = folder.resolve(".out").toFile();
    File err = folder.resolve(".err").toFile();
    Process process = shell(command).redirectOutput(out).redirectError(err).start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(command).isTrue();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return new Result(
        process.exitValue(),
        Files.readString(out.toPath()),
        command + "\n" + Files.readString(err.toPath()));
  }

  /** Writes a text whose lines differ, and are too few for a neural part. */
  Path text(String name) throws IOException {
    List<String> words = List.of("the", "owl", "saw", "a", "mouse", "and", "thanks", "for", "it");
    Random random = new Random(name.hashCode());
    StringBuilder text = new StringBuilder();
    for (int word = 1; word <= 600; word++) {
      text.append(words.get(random.nextInt(words.size()))).append(word % 10 == 0 ? ".\n" : " ");
    }
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text, UTF_8);
  }
}
