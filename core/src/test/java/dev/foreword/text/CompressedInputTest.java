package dev.foreword.text;

import static dev.foreword.text.Inputs.assertRefused;
import static dev.foreword.text.Inputs.compress;
import static dev.foreword.text.Inputs.join;
import static dev.foreword.text.Inputs.paths;
import static dev.foreword.text.Inputs.raw;
import static dev.foreword.text.Inputs.read;
import static dev.foreword.text.Inputs.trickle;
import static dev.foreword.text.Inputs.write;
import static dev.foreword.text.Inputs.zipOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompressedInputTest {
  private static final String TEXT =
      new Random(1).ints(3000).mapToObj(n -> "caf\u00E9 " + n + "\r\n").collect(joining());
  private static final byte[] PLAIN = ("\uFEFF" + TEXT).getBytes(UTF_8);

  @TempDir Path folder;

  private Corpus file(String name, byte[] bytes) throws IOException {
    return Corpus.of(write(folder.resolve(name), bytes));
  }

  @ParameterizedTest
  @CsvSource({"gz,gz", "bzip2,bz2", "xz,xz", "zstd,zst"})
  void compressedInputEqualsPlain(String codec, String suffix) throws IOException {
    byte[] packed = compress(codec, PLAIN);
    assertThat(read(file("a.txt." + suffix, packed))).isEqualTo(TEXT);
    assertThat(paths(file("a.txt." + suffix, packed))).containsExactly("a.txt");
    assertThat(read(file("plain." + suffix, PLAIN))).isEqualTo(TEXT);
    assertThat(read(file("empty", compress(codec, new byte[0])))).isEmpty();
    byte[] twoMembers = join(packed, compress(codec, raw("more")));
    assertThat(read(file("joined", twoMembers))).isEqualTo(TEXT + "more");
    assertThat(read(Corpus.of("pipe", trickle(twoMembers, 7)))).isEqualTo(TEXT + "more");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zstd"})
  void cutOrDamagedDataNeverEndsQuietly(String codec) throws IOException {
    byte[] packed = compress(codec, PLAIN);
    for (int length : new int[] {11, packed.length / 2, packed.length - 2}) {
      assertRefused(() -> read(file("cut", Arrays.copyOf(packed, length))), "Cannot read", "cut");
    }
    byte[] second = compress(codec, raw("more"));
    second[1] ^= 1;
    assertRefused(() -> read(file("bad", join(packed, second))), "bad", "damaged");
  }

  @Test
  void gzipMayBePaddedWithZeros() throws IOException {
    assertThat(read(file("a.gz", join(compress("gz", PLAIN), new byte[99_000])))).isEqualTo(TEXT);
  }

  @Test
  void layersOfCompressionAreLimited() throws IOException {
    byte[] three = compress("gz", compress("gz", compress("gz", PLAIN)));
    assertThat(read(file("a.gz", three))).isEqualTo(TEXT);
    assertRefused(file("a.gz", compress("gz", three))::files, "more than 3 times");
  }

  @Test
  void zipIsReadLikeAFolder() throws IOException {
    byte[] zip = zipOf("b.txt", "a b.txt", "a/", "a/z.txt", "__MACOSX/b.txt", "a/.hidden", "./c");
    Corpus corpus = file("all.zip", zip);
    assertThat(paths(corpus)).containsExactly("a/z.txt", "a b.txt", "b.txt", "c");
    assertThat(read(corpus)).isEqualTo("a/z.txta b.txtb.txt./c");
    assertThat(corpus.files().get(0).name()).endsWith("all.zip/a/z.txt");
    assertThat(corpus.files().get(0).size()).isEqualTo(7);
    assertRefused(file("none.zip", zipOf())::files, "none.zip holds no text files");
    assertRefused(Corpus.of("pipe", trickle(zip, 99))::files, "zip archive", "save it as a file");
    assertRefused(file("cut.zip", Arrays.copyOf(zip, zip.length / 2))::files, "cut short");
  }

  @Test
  void pathsFromAZipStayInsideAnOutputFolder() throws IOException {
    assertThat(paths(file("a.zip", zipOf("../../a", "/b", "C:\\c"))))
        .containsExactly("C_/c", "a", "b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "IBM437"})
  void unmarkedAccentsInZipNamesAreRead(String encoding) throws IOException {
    Path zip = folder.resolve("a.zip");
    try (var out = new ZipArchiveOutputStream(zip)) {
      out.setEncoding(encoding);
      out.setUseLanguageEncodingFlag(false);
      out.putArchiveEntry(new ZipArchiveEntry("\u00E9t\u00E9.txt"));
      out.write(PLAIN);
      out.closeArchiveEntry();
    }
    assertThat(Corpus.of(zip).files().get(0).name()).endsWith("/\u00E9t\u00E9.txt");
    assertThat(read(Corpus.of(zip))).isEqualTo(TEXT);
  }

  @Test
  void changedByteInAZipIsFound() throws IOException {
    Path zip = folder.resolve("a.zip");
    try (var out = new ZipArchiveOutputStream(zip)) {
      out.setMethod(ZipEntry.STORED);
      out.putArchiveEntry(new ZipArchiveEntry("a.txt"));
      out.write(raw("a".repeat(9000)));
      out.closeArchiveEntry();
    }
    assertThat(read(Corpus.of(zip))).isEqualTo("a".repeat(9000));
    byte[] bytes = Files.readAllBytes(zip);
    bytes[8000] = 'b';
    assertRefused(() -> read(file("a.zip", bytes)), "a.zip/a.txt", "wrong checksum");
  }

  @Test
  void withoutTheOptionalLibrariesGzipWorksAndTheRestSayWhatToAdd() throws Exception {
    URL[] coreAlone = {Corpus.class.getProtectionDomain().getCodeSource().getLocation()};
    try (var loader = new URLClassLoader(coreAlone, ClassLoader.getPlatformClassLoader())) {
      assertThat(filesIn(loader, PLAIN)).hasSize(1);
      assertThat(filesIn(loader, compress("gz", PLAIN))).hasSize(1);
      for (byte[] bytes : List.of(zipOf("a"), compress("bzip2", PLAIN), compress("xz", PLAIN))) {
        assertThatThrownBy(() -> filesIn(loader, bytes))
            .cause()
            .hasMessageContaining("needs org.apache.commons:commons-compress");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"xz,org.tukaani:xz", "zstd,com.github.luben:zstd-jni"})
  void missingCodecIsNamed(String codec, String library) throws Exception {
    URL[] withoutCodecs =
        Stream.of(Corpus.class, ZipArchiveEntry.class, IOUtils.class, StringUtils.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    try (var loader = new URLClassLoader(withoutCodecs, ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> filesIn(loader, compress(codec, PLAIN)))
          .cause()
          .hasMessageContaining(library);
    }
  }

  private List<?> filesIn(ClassLoader loader, byte[] bytes) throws Exception {
    Class<?> type = loader.loadClass(Corpus.class.getName());
    Path file = write(folder.resolve("input"), bytes);
    Object corpus = type.getMethod("of", List.class).invoke(null, List.of(file));
    return (List<?>) type.getMethod("files").invoke(corpus);
  }
}
