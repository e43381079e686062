package dev.foreword.english;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the model from real jars, packed in the ways that users' builds pack them. */
class PackagingTest {
  private static final String PACKAGE = "dev/foreword/english/";
  private static final String MODEL = PACKAGE + "english.fwm";

  @TempDir Path folder;

  @Test
  void anUncompressedEntryIsMappedInPlace() throws Exception {
    Path jar = pack(ZipEntry.STORED, "", MODEL);
    StoredEntry entry = StoredEntry.find(jar, MODEL);
    assertThat(entry.length()).isEqualTo(English.model().info().bytes());
    Model.open(jar, entry.offset(), entry.length()).verify();
    assertWorks(jar);
  }

  @Test
  void aCompressedEntryIsRead() throws Exception {
    Path jar = pack(ZipEntry.DEFLATED, "", MODEL);
    assertThat(StoredEntry.find(jar, MODEL)).isNull();
    assertWorks(jar);
  }

  @Test
  void aJarBehindALaunchScriptIsRead() throws Exception {
    assertWorks(pack(ZipEntry.STORED, "#!/bin/sh\n", MODEL));
  }

  @Test
  void aJarWithoutTheModelSaysSo() throws Exception {
    Path jar = pack(ZipEntry.STORED, "", "META-INF/NOTICE");
    assertThatThrownBy(() -> assertWorks(jar))
        .cause()
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining(MODEL);
  }

  private static void assertWorks(Path jar) throws Exception {
    try (URLClassLoader loader =
            new URLClassLoader(new URL[] {jar.toUri().toURL()}, new CoreOnly());
        Model model =
            (Model) loader.loadClass(English.class.getName()).getMethod("model").invoke(null)) {
      assertThat(Predictor.of(model).next("one of", 1).get(0).word()).isEqualTo("the");
    }
  }

  private Path pack(int method, String script, String resource) throws IOException {
    Path jar = folder.resolve("my app.jar");
    try (OutputStream file = Files.newOutputStream(jar);
        ZipOutputStream zip = new ZipOutputStream(file)) {
      file.write(script.getBytes(StandardCharsets.UTF_8));
      zip.setMethod(method);
      zip.setLevel(Deflater.NO_COMPRESSION);
      add(zip, PACKAGE + "English.class");
      add(zip, resource);
      add(zip, PACKAGE + "StoredEntry.class");
    }
    return jar;
  }

  private static void add(ZipOutputStream zip, String name) throws IOException {
    try (InputStream in = English.class.getResourceAsStream("/" + name)) {
      byte[] bytes = in.readAllBytes();
      CRC32 crc = new CRC32();
      crc.update(bytes);
      ZipEntry entry = new ZipEntry(name);
      entry.setSize(bytes.length);
      entry.setCrc(crc.getValue());
      zip.putNextEntry(entry);
      zip.write(bytes);
    }
  }

  /** Hides this module's own classes and resources, so that they come from the jar. */
  private static final class CoreOnly extends ClassLoader {
    CoreOnly() {
      super(getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.startsWith("dev.foreword.english.")) {
        throw new ClassNotFoundException(name);
      }
      return Class.forName(name);
    }
  }
}
