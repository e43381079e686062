package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.error.Remedy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** The libraries word their errors without the command line, and the command adds its options. */
class LibraryErrorsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"core", "english", "explore", "neural"})
  void noLibraryNamesAnOptionOrACommand(String module) throws IOException {
    Pattern commandLine = commandLineTerms();
    assertThat(List.of("use --memory 1G", "use 'import'", "run foreword train"))
        .allMatch(commandLine.asPredicate());
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main", "java"))) {
      for (Path source : files.filter(Files::isRegularFile).toList()) {
        commandLine
            .matcher(Files.readString(source))
            .results()
            .map(MatchResult::group)
            .forEach(term -> found.add(source.getFileName() + ": " + term));
      }
    }
    assertThat(found).isEmpty();
  }

  private static Pattern commandLineTerms() {
    Map<String, CommandLine> commands = Commands.parserFor(new String[0]).getSubcommands();
    List<String> options =
        commands.values().stream()
            .flatMap(command -> command.getCommandSpec().optionsMap().keySet().stream())
            .filter(name -> name.startsWith("--"))
            .distinct()
            .toList();
    return Pattern.compile(
        "(%1$s)\\b|'(%2$s)'|foreword (%2$s)\\b|FOREWORD_[A-Z]+"
            .formatted(String.join("|", options), String.join("|", commands.keySet())));
  }

  @Test
  void noRemedyIsPartOfAnother() {
    for (Remedy remedy : Remedy.values()) {
      assertThat(Remedy.values())
          .filteredOn(other -> other.toString().contains(remedy.toString()))
          .containsExactly(remedy);
    }
  }

  @Test
  void theCommandNamesItsOptionsForBadInput() throws IOException {
    Path latin = Files.writeString(folder.resolve("latin.txt"), "caf\u00E9 au lait", ISO_8859_1);
    Path wide = Files.writeString(folder.resolve("wide.txt"), "owls hunt mice", UTF_16LE);
    Path scans = Files.createDirectory(folder.resolve("scans"));
    Files.writeString(scans.resolve("a.pdf"), "%PDF-1.7\n");

    assertThat(foreword("stats", latin).error(1))
        .endsWith(
            "name the right encoding with --encoding (often windows-1252),"
                + " or drop such bytes with --skip-invalid\n");
    assertThat(foreword("stats", wide).error(1)).endsWith("if so, pass --encoding UTF-16LE\n");
    assertThat(foreword("stats", scans).error(1))
        .endsWith("or pick files with --include, as in --include '*.txt'\n");
    assertThat(foreword("stats", scans, "--include", "ru*").error(1))
        .endsWith("holds no text files that match --include 'ru*'\n");
    assertThat(foreword("stats", scans, "--include", "[a").error(1))
        .contains("Cannot use --include '[a'");
  }

  @Test
  void theCommandNamesItsOptionsForBadSettings() throws IOException {
    Path text = Files.writeString(folder.resolve("a.txt"), "owls hunt mice\n");
    Path model = folder.resolve("a.fwm");

    assertThat(foreword("train", text, "-o", model, "--memory", "1M").error(1))
        .containsPattern("; use --memory \\d+M\\.");
    assertThat(foreword("train", text, "-o", model, "--temp-dir", folder.resolve("no")).error(1))
        .endsWith("or name another folder with --temp-dir\n");
    assertThat(foreword("info", "-m", text).error(1))
        .endsWith("; 'foreword train' makes one from text.\n");
    assertThat(foreword("clean", text, "--language", "zu", "--remove-stop-words").error(1))
        .endsWith("give one with --stop-words FILE.\n");
    assertThat(foreword("clean", text, "--language", "zu", "--stem").error(1))
        .endsWith("check --language, or leave out --stem.\n");
  }
}
