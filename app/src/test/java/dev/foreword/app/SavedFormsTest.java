package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every command that reads a corpus, on one text in every form that people save it in. */
class SavedFormsTest {
  private static final String TEXT =
      IntStream.range(0, 60)
          .mapToObj(
              line ->
                  "The café isn’t open at %s, so owl%s hunts mice%s. She naps.\n"
                      .formatted(line, (char) ('a' + line % 7), (char) ('a' + line % 11)))
          .collect(Collectors.joining());

  @TempDir Path folder;
  private int runs;

  static Stream<String> commands() {
    return Stream.of(
        "train",
        "tune",
        "learn",
        "evaluate",
        "score",
        "stats",
        "sample",
        "clean",
        "ngrams",
        "explore");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theResultIsThatOfThePlainFile(String command) throws IOException {
    byte[] plain = TEXT.getBytes(UTF_8);
    String expected = result(command, saved("plain.txt", plain));
    String windows = "\uFEFF" + TEXT.replace("\n", "\r\n");
    String wrapped = TEXT.replace("\n", "\n\n").replace(", ", ",\n").replace("\n", "\r\n");
    Path nested = Files.createDirectories(folder.resolve("my téxts/deep"));
    Files.write(nested.resolve("a b.txt"), plain);
    Files.write(nested.resolve(".DS_Store"), new byte[] {0, 0, 0, 1, 'B', 'u', 'd', '1'});

    assertThat(expected).isNotBlank();
    assertThat(
            List.of(
                result(command, saved("notepad.txt", windows.getBytes(UTF_8))),
                result(command, saved("unicode.txt", windows.getBytes(UTF_16LE))),
                result(command, saved("big-endian.txt", windows.getBytes(UTF_16BE))),
                result(command, saved("mac.txt", TEXT.replace('\n', '\r').strip().getBytes(UTF_8))),
                result(
                    command,
                    saved("ansi.txt", TEXT.getBytes(Charset.forName("windows-1252"))),
                    "--encoding=windows-1252"),
                result(command, saved("wrapped.txt", wrapped.getBytes(UTF_8)), "--paragraphs"),
                result(command, saved("a.txt.gz", gzip(plain))),
                result(command, saved("all.zip", zip(plain)), "--include=en_US*"),
                result(command, nested.getParent()),
                result(command, Path.of("-"))))
        .containsOnly(expected);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void whatIsNoTextGetsOneLineThatSaysWhyAndNoOutput(String command) throws IOException {
    Path model = Outcome.trained(folder, "owls hunt");

    assertRefused(command, saved("latin.txt", "ok\ncafé".getBytes(ISO_8859_1)), "--encoding");
    assertRefused(command, saved("wide.txt", TEXT.getBytes(UTF_16LE)), "UTF-16");
    assertRefused(command, saved("paper.txt", "%PDF-1.7\n".getBytes(UTF_8)), "PDF");
    assertRefused(command, model, "model");
    assertRefused(command, folder.resolve("missing.txt"), "missing.txt");
  }

  private void assertRefused(String command, Path input, String cause) throws IOException {
    Path output = Files.createDirectory(folder.resolve("out" + runs++));
    Outcome outcome = foreword(arguments(command, input, output).toArray());

    assertThat(outcome.status()).isOne();
    assertThat(outcome.err()).hasLineCount(1).contains(input.getFileName().toString(), cause);
    try (Stream<Path> files = Files.walk(output)) {
      assertThat(files).noneMatch(Files::isRegularFile);
    }
  }

  /** What the command gives, less names, sizes and times. */
  private String result(String command, Path input, String... options) throws IOException {
    Path output = Files.createDirectory(folder.resolve("out" + runs++));
    List<Object> arguments = arguments(command, input, output);
    arguments.addAll(List.of(options));
    String out = Outcome.piping(TEXT, arguments.toArray()).succeeded().out();
    Path written = output.resolve("written");
    return switch (command) {
      case "train", "tune" -> Files.readString(written, ISO_8859_1);
      case "learn" -> foreword("predict", "--profile", written, "-k", 30, "the").result();
      case "evaluate" -> out.replaceAll("(?m)^[^\t]*\t[^\t]*\t|\t[^\t]*\t[^\t\n]*$", "");
      case "stats" -> out.replaceAll("(?m)^[^\t]*\t[^\t]*\t", "");
      case "sample" -> {
        try (Stream<Path> files = Files.walk(written)) {
          yield Files.readAllLines(
                  files
                      .filter(
                          file -> Files.isRegularFile(file) && !file.endsWith(".foreword-sample"))
                      .findFirst()
                      .orElseThrow())
              .toString();
        }
      }
      case "explore" -> Files.readString(output.resolve("tables/coverage.csv"));
      default -> out;
    };
  }

  private static List<Object> arguments(String command, Path input, Path output) {
    List<Object> arguments = new ArrayList<>(List.of(command, input));
    Path written = output.resolve("written");
    arguments.addAll(
        switch (command) {
          case "train", "tune" -> List.of("-o", written);
          case "learn" -> List.of("--profile", written);
          case "evaluate", "stats" -> List.of("--format=tsv");
          case "sample" -> List.of("--rate=1", "-o", written);
          case "ngrams" -> List.of("-n", 2, "--top=0");
          case "explore" -> List.of("-o", written, "--tables", output.resolve("tables"));
          default -> List.of();
        });
    return arguments;
  }

  private Path saved(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }

  private static byte[] gzip(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }

  private static byte[] zip(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (String name :
          List.of("final/de_DE/a.txt", "final/en_US/a.txt", "__MACOSX/en_US/._a.txt")) {
        out.putNextEntry(new ZipEntry(name));
        out.write(plain);
      }
    }
    return bytes.toByteArray();
  }
}
