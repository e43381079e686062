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

import com.github.luben.zstd.ZstdOutputStream;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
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
  @CsvSource({"gz,gz", "bzip2,bz2", "xz,xz", "zstd,zst", "lz4-framed,lz4"})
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
  void lzmaIsRead() throws IOException {
    assertThat(read(file("a.lzma", compress("lzma", PLAIN)))).isEqualTo(TEXT);
  }

  @Test
  void zstdMayHaveTheLargestWindow() throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new ZstdOutputStream(packed)) {
      out.write(PLAIN);
    }
    byte[] bytes = packed.toByteArray();
    // The window descriptor that zstd --long=31 writes to a pipe.
    bytes[5] = (byte) ((31 - 10) << 3);
    assertThat(read(file("a.zst", bytes))).isEqualTo(TEXT);
    assertThat(TextFile.unpackingBytes(CorpusAccess.files(file("a.zst", bytes))))
        .isLessThan(1_000_000);
    assertThat(TextFile.unpackingBytes(CorpusAccess.files(Corpus.of("pipe", trickle(bytes, 99)))))
        .isEqualTo(1L << 31);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zstd", "lz4-framed"})
  void skippableFramesAreSkipped(String codec) throws IOException {
    byte[] large = join(raw("_*M\u0018\0\0\1\0"), new byte[1 << 16]);
    byte[] packed = compress(codec, PLAIN);
    for (char first = 'P'; first <= '_'; first++) {
      byte[] frame = raw(first + "*M\u0018\4\0\0\0note");
      byte[] bytes = join(join(frame, large), join(packed, frame));
      assertThat(read(file("a", bytes))).isEqualTo(TEXT);
      assertThat(read(Corpus.of("pipe", trickle(bytes, 7)))).isEqualTo(TEXT);
    }
    assertRefused(() -> CorpusAccess.files(file("a", Arrays.copyOf(large, 5000))), "cut short");
  }

  @ParameterizedTest
  @CsvSource({"lzma,14", "xz,95", "zstd,93", "bzip2,12"})
  void zipMayUseOtherMethods(String codec, int method) throws IOException {
    byte[] data = compress(codec, PLAIN);
    if (codec.equals("lzma")) {
      byte[] start = join(raw("\11\24\5\0"), Arrays.copyOf(data, 5));
      data = join(start, Arrays.copyOfRange(data, 13, data.length));
    }
    assertThat(read(zipWith(method, data))).isEqualTo(TEXT);
  }

  @Test
  void whatIsNotReadIsNamed() throws IOException {
    assertRefused(
        () -> CorpusAccess.files(zipWith(98, PLAIN)), "method PPMD", "unpack the archive");
    assertRefused(
        () -> CorpusAccess.files(file("a", raw("\2!L\u0018\0"))),
        "LZ4 data in the legacy",
        "unpack it");
    assertRefused(() -> CorpusAccess.files(file("a", raw("LZIP\1\0"))), "lzip data", "unpack it");
    for (String length : List.of("\21\0\0\0", "\0\0\0\21")) {
      assertRefused(
          () -> CorpusAccess.files(file("a.dmp", raw(length + "Darpa Trigram LM\0"))),
          "Sphinx",
          "sphinx_lm_convert");
    }
  }

  private Corpus zipWith(int method, byte[] data) throws IOException {
    var checksum = new CRC32();
    checksum.update(PLAIN);
    var entry = new ZipArchiveEntry("a.txt");
    entry.setMethod(method);
    entry.setCrc(checksum.getValue());
    entry.setSize(PLAIN.length);
    entry.setCompressedSize(data.length);
    Path zip = folder.resolve("a.zip");
    try (var out = new ZipArchiveOutputStream(zip)) {
      out.addRawArchiveEntry(entry, new ByteArrayInputStream(data));
    }
    return Corpus.of(zip);
  }

  @Test
  void gzipMayBePaddedWithZeros() throws IOException {
    assertThat(read(file("a.gz", join(compress("gz", PLAIN), new byte[99_000])))).isEqualTo(TEXT);
  }

  @Test
  void layersOfCompressionAreLimited() throws IOException {
    byte[] three = compress("gz", compress("gz", compress("gz", PLAIN)));
    assertThat(read(file("a.gz", three))).isEqualTo(TEXT);
    assertRefused(
        () -> CorpusAccess.files(file("a.gz", compress("gz", three))), "more than 3 times");
  }

  @Test
  void zipIsReadLikeAFolder() throws IOException {
    byte[] zip = zipOf("b.txt", "a b.txt", "a/", "a/z.txt", "__MACOSX/b.txt", "a/.hidden", "./c");
    Corpus corpus = file("all.zip", zip);
    assertThat(paths(corpus)).containsExactly("a/z.txt", "a b.txt", "b.txt", "c");
    assertThat(read(corpus)).isEqualTo("a/z.txta b.txtb.txt./c");
    assertThat(CorpusAccess.files(corpus).get(0).name()).endsWith("all.zip/a/z.txt");
    assertThat(CorpusAccess.files(corpus).get(0).size()).isEqualTo(7);
    assertRefused(
        () -> CorpusAccess.files(file("none.zip", zipOf())), "none.zip holds no text files");
    assertRefused(
        () -> CorpusAccess.files(Corpus.of("pipe", trickle(zip, 99))),
        "zip archive",
        "save it as a file");
    assertRefused(
        () -> CorpusAccess.files(file("cut.zip", Arrays.copyOf(zip, zip.length / 2))), "cut short");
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
    assertThat(CorpusAccess.files(Corpus.of(zip)).get(0).name()).endsWith("/\u00E9t\u00E9.txt");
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
      for (byte[] bytes : List.of(zipOf("a"), compress("bzip2", PLAIN))) {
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
    Class<?> access = loader.loadClass(CorpusAccess.class.getName());
    return (List<?>) access.getMethod("files", type).invoke(null, corpus);
  }
}
