package dev.foreword.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.app.Commands;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PackageTest {
  @TempDir Path folder;
  private Unpacked unpacked;

  @BeforeEach
  void unpack() throws Exception {
    unpacked = new Unpacked(folder);
  }

  @Test
  void itPredictsTrainsAndExploresWithNoWarning() throws Exception {
    unpacked.text("my texts/a.txt");
    Files.createSymbolicLink(folder.resolve("link"), Unpacked.ROOT.resolve("bin/foreword"));

    assertThat(unpacked.run("./link predict -k 1 it was one of 2>&1").out()).isEqualTo("the\n");
    // The neural trainer loads its native library, though the text is too short for a net.
    assertThat(
            unpacked
                .run("foreword train 'my texts' --neural 1m -o m.fwm 2>&1")
                .succeeded()
                .out()
                .lines())
        .allMatch(line -> line.matches("(The n-grams|Left the neural|Used fallback|Wrote) .*"));
    assertThat(unpacked.run("foreword explore 'my texts' -o r.html 2>&1").succeeded().out())
        .doesNotContainIgnoringCase("warn");
    assertThat(folder.resolve("r.html")).isNotEmptyFile();
  }

  @Test
  void itRunsWhereNoCacheCanBeWritten() throws Exception {
    assertThat(
            unpacked
                .run("XDG_CACHE_HOME=/dev/null/none foreword predict -k 1 it was one of 2>&1")
                .out())
        .isEqualTo("the\n");
  }

  @Test
  void itServes() throws Exception {
    Process server = unpacked.shell("exec foreword serve --port 0").start();
    try {
      URI address = URI.create(server.inputReader(UTF_8).readLine());
      assertThat(address.toURL().openStream()).asString(UTF_8).contains("<textarea");
      server.toHandle().destroy();
      assertThat(server.getErrorStream()).isEmpty();
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  @Test
  void theZipHoldsTheSameFiles() throws IOException {
    try (ZipFile zip = new ZipFile(Unpacked.ARCHIVE + ".zip");
        Stream<Path> files = Files.walk(Unpacked.ROOT)) {
      assertThat(zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .containsExactlyInAnyOrderElementsOf(
              files
                  .filter(Files::isRegularFile)
                  .map(file -> Unpacked.ROOT.getParent().relativize(file).toString())
                  .toList())
          .anyMatch(name -> name.endsWith("bin/foreword.bat"))
          .noneMatch(name -> name.matches(".*(spark|hadoop|junit|sphinx|playwright).*jar"));
    }
  }

  @Test
  void itHoldsOpenBlasOnlyForThePlatformInItsName() {
    String platform = Unpacked.ARCHIVE.replaceFirst(".*-(\\w+-\\w+)$", "$1");

    assertThat(Unpacked.ROOT.resolve("lib").toFile().list())
        .filteredOn(jar -> jar.matches("openblas-.*-[a-z].*"))
        .singleElement()
        .asString()
        .endsWith("-" + platform + ".jar");
  }

  @Test
  void everyLibraryHasItsLicence() throws IOException {
    Path licenses = Unpacked.ROOT.resolve("licenses");
    List<String> named = Files.readAllLines(licenses.resolve("README.txt"));
    try (Stream<Path> jars = Files.list(Unpacked.ROOT.resolve("lib"))) {
      assertThat(jars.map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*", "")))
          .isNotEmpty()
          .allMatch(
              library ->
                  Files.isDirectory(licenses.resolve(library))
                      || named.stream()
                          .anyMatch(
                              line -> line.startsWith(library.replaceFirst("-.*", "") + "  ")));
    }
  }

  @Test
  void theManPageAndTheCompletionKnowEveryCommand() throws Exception {
    String manual = Files.readString(Unpacked.ROOT.resolve("share/man/man1/foreword.1"));
    Commands.parserFor(new String[0])
        .getSubcommands()
        .keySet()
        .forEach(name -> assertThat(manual).contains(".SS " + name + "\n"));
    assertThat(manual).contains("\\-\\-max\\-size SIZE").doesNotContain("${");

    Path completion = Unpacked.ROOT.resolve("share/bash-completion/completions/foreword");
    Files.writeString(
        folder.resolve("tab"),
        ". '%s'; COMP_LINE='foreword train --neu'; COMP_WORDS=($COMP_LINE); COMP_CWORD=2\n"
                .formatted(completion)
            + "_complete_foreword; echo \"${COMPREPLY[@]}\"");
    assertThat(unpacked.run("bash tab").out()).isEqualTo("--neural\n");
  }
}
