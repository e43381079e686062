package dev.foreword.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples of the docs that ship in the package, on small files with the names they use.
 */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ExamplesTest {
  /** What needs a peer or a cluster, and the server, which runs until it is stopped. */
  private static final Pattern NOT_HERE = Pattern.compile("lmplz|Spark|foreword serve");

  private static final String PROGRAM =
      """
      import dev.foreword.english.*; import dev.foreword.evaluate.*; import dev.foreword.model.*;
      import dev.foreword.neural.*; import dev.foreword.predict.*; import dev.foreword.text.*;
      import dev.foreword.train.*; import dev.foreword.tune.*;
      import dev.foreword.explore.clean.*; import dev.foreword.explore.ngrams.*;
      import dev.foreword.explore.ngrams.Matrix; import dev.foreword.explore.ngrams.Matrix.Documents;
      import dev.foreword.explore.report.*; import dev.foreword.explore.sample.*;
      import dev.foreword.explore.stats.*;
      import java.io.*; import java.nio.file.*; import java.time.*; import java.util.*;
      class Examples {
        static Model model = English.model();
        static Path corpus = Path.of("corpus"), heldOut = Path.of("held-out.txt"), path = Path.of("me.fwp");
        static Path arpaFile = Path.of("news.arpa.gz"), modelFile = Path.of("news.fwm");
        static Writer writer = new StringWriter();
        public static void main(String[] args) throws Exception {
      %s
        }
      }
      """;

  @TempDir Path folder;
  private Unpacked unpacked;

  @BeforeEach
  void provideFiles() throws Exception {
    unpacked = new Unpacked(folder);
    for (String name :
        "blogs news held-out candidates texts/a texte/a corpus/a tweets/a diary/a letters/a held-out/a books/a"
            .split(" ", -1)) {
      unpacked.text(name + ".txt");
    }
    unpacked
        .run(
            "mkdir scratch && foreword train texts -o en.fwm && cp en.fwm big.fwm && cp en.fwm small.fwm"
                + " && foreword export -m en.fwm -o news.arpa.gz")
        .succeeded();
  }

  @Test
  void everyCommandLineSucceeds() throws Exception {
    List<String> commands =
        blocks("sh").stream()
            .flatMap(String::lines)
            .map(line -> line.replaceFirst("^\\./", ""))
            .filter(line -> line.startsWith("foreword ") && !NOT_HERE.matcher(line).find())
            .toList();

    assertThat(commands).hasSizeGreaterThan(30);
    for (String command : commands) {
      // An example that samples or cleans may be shown again, with other settings.
      unpacked
          .run((command.contains(" sample ") ? "rm -rf small split; " : "") + command)
          .succeeded();
    }
  }

  @Test
  void everyJavaExampleCompilesAndRuns() throws Exception {
    List<String> examples =
        blocks("java").stream().filter(NOT_HERE.asPredicate().negate()).toList();
    String body = "{\n" + String.join("}\n{\n", examples) + "}";
    Files.writeString(folder.resolve("Examples.java"), PROGRAM.formatted(body));

    assertThat(examples).hasSizeGreaterThan(10);
    String classPath = "'%1$s/foreword.jar:%1$s/lib/*'".formatted(Unpacked.ROOT);
    unpacked
        .run("\"$JAVA_HOME/bin/java\" -Dfile.encoding=UTF-8 -cp " + classPath + " Examples.java")
        .succeeded();
  }

  @Test
  void everyLinkLeadsSomewhere() throws IOException {
    for (Path page : pages()) {
      Matcher link =
          Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]*))?\\)").matcher(Files.readString(page));
      while (link.find()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as("%s in %s", link.group(), page).exists();
        if (link.group(2) != null) {
          assertThat(anchors(target)).as("%s in %s", link.group(), page).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchors(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line -> line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
        .toList();
  }

  private static List<String> blocks(String language) throws IOException {
    List<String> blocks = new ArrayList<>();
    Pattern block = Pattern.compile("(?ms)^```" + language + "\n(.*?)^```");
    for (Path page : pages()) {
      block.matcher(Files.readString(page)).results().forEach(found -> blocks.add(found.group(1)));
    }
    return blocks;
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.walk(Unpacked.ROOT, 2)) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
  }
}
