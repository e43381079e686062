package dev.foreword.english.convert;

import dev.foreword.model.Model;
import dev.foreword.train.Shrinker;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The build's entry point. It converts only if the code or data behind the model has changed. */
public final class Converter {
  /** The packages that decide the model's bytes. */
  private static final List<String> CORE_PACKAGES =
      List.of(
          "dev/foreword/internal", "dev/foreword/model", "dev/foreword/text", "dev/foreword/train");

  private static final List<String> OWN_PACKAGES = List.of("dev/foreword/english/convert");

  /** Three fifths of the unpruned size, at the same accuracy. */
  private static final long MAX_BYTES = 12_000_000;

  private Converter() {}

  /** Takes a folder that keeps the model between builds, and the file to write. */
  public static void main(String[] args) throws IOException, URISyntaxException {
    Path cache = Files.createDirectories(Path.of(args[0]));
    Path converted = cache.resolve(fingerprint() + ".fwm");
    if (!Files.exists(converted)) {
      deleteModelsIn(cache);
      Path whole = cache.resolve("whole-" + ProcessHandle.current().pid() + ".fwm");
      convert(whole);
      // In memory, since Windows cannot delete a file that is mapped.
      Model model = Model.of("English", ByteBuffer.wrap(Files.readAllBytes(whole)));
      Files.delete(whole);
      Shrinker.create().shrink(model, MAX_BYTES, converted);
    }
    Files.copy(converted, Path.of(args[1]), StandardCopyOption.REPLACE_EXISTING);
  }

  /** Writes the whole model, before it is pruned. */
  static void convert(Path output) {
    CompletableFuture<SphinxModel> source = CompletableFuture.supplyAsync(SphinxModel::load);
    Casing casing = new Casing();
    new WrittenModel(source.join(), casing::spell).write(output);
  }

  private static void deleteModelsIn(Path cache) throws IOException {
    try (var models = Files.newDirectoryStream(cache, "*.fwm")) {
      for (Path model : models) {
        Files.deleteIfExists(model);
      }
    }
  }

  private static String fingerprint() throws IOException, URISyntaxException {
    MessageDigest digest = Inputs.sha256();
    digestPackages(digest, Model.class, CORE_PACKAGES);
    digestPackages(digest, Converter.class, OWN_PACKAGES);
    return HexFormat.of().formatHex(digest.digest());
  }

  /** Gives the same digest whether the classes lie in a folder or in a jar. */
  private static void digestPackages(MessageDigest digest, Class<?> member, List<String> packages)
      throws IOException, URISyntaxException {
    Path home = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
      for (String name : packages) {
        try (Stream<Path> files =
            Files.walk(jar == null ? home.resolve(name) : jar.getPath(name))) {
          for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
            digest.update(Files.readAllBytes(file));
          }
        }
      }
    }
  }
}
