package dev.foreword.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The libraries' jars as Java modules: what they export, and that they work on the module path. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ModulesTest {
  private static final Path LIB = Unpacked.ROOT.resolve("lib");
  private static final Pattern OWN_TYPE =
      Pattern.compile("dev\\.foreword(\\.[a-z]+)*\\.[A-Z][\\w$]*");

  @TempDir Path folder;
  private Unpacked unpacked;

  @BeforeEach
  void unpack() throws Exception {
    unpacked = new Unpacked(folder);
    unpacked.text("a.txt");
  }

  @Test
  void aProgramPredictsWithNoOptionalLibrary() throws Exception {
    compile(
            "requires dev.foreword.english;",
            """
            try (var model = dev.foreword.english.English.model()) {
              var predictor = dev.foreword.predict.Predictor.of(model);
              System.out.println(predictor.next("it was one of", 1).get(0).word());
              System.out.println(
                  predictor.complete("oh shi", 50).stream().anyMatch(s -> s.word().equals("shit")));
            }
            Trainer.create().train(Corpus.ofText("Dr. Oak sings."), Path.of("a.fwm"));
            try (var model = dev.foreword.model.Model.open(Path.of("a.fwm"))) {
              System.out.println(dev.foreword.evaluate.Scorer.of(model).score("Dr. Oak").tokens());
            }
            Files.write(Path.of("a.xz"), new byte[] {-3, '7', 'z', 'X', 'Z', 0});
            try {
              Trainer.create().train(Corpus.of(Path.of("a.xz")), Path.of("a.fwm"));
            } catch (dev.foreword.ForewordException e) {
              System.out.println(e.getMessage().contains("needs org.tukaani:xz"));
            }
            """)
        .succeeded();

    assertThat(run("").lines()).containsExactly("the", "false", "3", "true");
  }

  @Test
  void aProgramUsesTheOptionalLibrariesThatItRequires() throws Exception {
    compile(
            """
            requires dev.foreword.core; requires org.apache.commons.compress;
            requires org.tukaani.xz; requires com.github.luben.zstd_jni;
            """,
            """
            var arpa = dev.foreword.model.Arpa.create();
            long ngrams = Trainer.create().train(Corpus.of(Path.of("a.txt")), Path.of("a.fwm")).ngrams();
            for (String name : List.of("a.bz2", "a.xz", "a.zst")) {
              try (var model = dev.foreword.model.Model.open(Path.of("a.fwm"))) {
                arpa.export(model, Path.of(name));
              }
              var copy = arpa.importModel(Corpus.of(Path.of(name)), Path.of("b.fwm"));
              System.out.println(copy.ngrams() == ngrams);
            }
            """)
        .succeeded();

    assertThat(run("--enable-native-access=com.github.luben.zstd_jni").lines())
        .containsExactly("true", "true", "true");
  }

  @Test
  void aProgramFindsTheResourcesOfExploreAndNeural() throws Exception {
    compile(
            "requires dev.foreword.explore; requires dev.foreword.neural;",
            """
            var steps =
                dev.foreword.explore.clean.Cleaning.of(TextSettings.of("en"))
                    .with(dev.foreword.explore.clean.Step.STOP_WORDS)
                    .with(dev.foreword.explore.clean.Step.STEM);
            var cleaned = new java.io.StringWriter();
            dev.foreword.explore.clean.Cleaner.of(steps).write(Corpus.ofText("The owls hunted"), cleaned);
            System.out.print(cleaned);
            Corpus text = Corpus.of(Path.of("a.txt"));
            dev.foreword.explore.report.Explorer.create().write(text, Path.of("report.html"));
            var neural = dev.foreword.neural.NeuralTrainer.of(Trainer.create(), java.time.Duration.ofSeconds(1));
            try {
              System.out.println(neural.train(text, Path.of("a.fwm")).outcome());
            } catch (dev.foreword.ForewordException e) {
              System.out.println(e.getMessage());
            }
            """)
        .succeeded();

    String advice = run("");
    String openBlas = advice.replaceFirst("(?s).* add (\\S+) with --add-modules.*", "$1");

    assertThat(openBlas).startsWith("org.bytedeco.openblas.");
    assertThat(run("--add-modules " + openBlas).lines())
        .containsExactly("owl hunt", "TOO_LITTLE_TEXT");
    assertThat(folder.resolve("report.html")).content().contains("d3js.org");
  }

  @Test
  void aProgramCannotUseAnInternalType() throws Exception {
    Unpacked.Result result =
        compile("requires dev.foreword.core;", "dev.foreword.internal.input.TextFile file;");

    assertThat(result.status()).isNotZero();
    assertThat(result.err()).contains("package dev.foreword.internal.input is not visible");
  }

  @Test
  void noExportedTypeIsInternalOrShowsOne() throws Exception {
    for (String module : List.of("core", "english", "explore", "neural")) {
      Map<String, Set<String>> types = exportedTypes(module);

      assertThat(types).isNotEmpty();
      types.forEach(
          (type, shown) -> {
            assertThat(type).doesNotContain(".internal.");
            assertThat(shown).as(type).noneMatch(name -> name.contains(".internal."));
          });
    }
  }

  @Test
  void coreExportsAtMostFortyTypesAllReachedFromTheManual() throws Exception {
    Map<String, Set<String>> types = exportedTypes("core");
    String manual = Files.readString(Unpacked.ROOT.resolve("docs/library.md"));
    Deque<String> left = new ArrayDeque<>(types.keySet());
    left.removeIf(type -> !manual.contains(type.replaceFirst(".*\\.", "").replace('$', '.') + "`"));
    Set<String> reached = new HashSet<>();
    while (!left.isEmpty()) {
      String type = left.pop();
      if (reached.add(type)) {
        left.addAll(types.getOrDefault(type, Set.of()));
      }
    }

    assertThat(types.keySet()).hasSizeLessThanOrEqualTo(40).isSubsetOf(reached);
  }

  @Test
  void noPackageHasMuchOverTwentyFiles() throws IOException {
    try (Stream<Path> modules = Files.list(Path.of(".."))) {
      for (Path sources :
          modules.map(module -> module.resolve("src/main/java")).filter(Files::exists).toList()) {
        try (Stream<Path> files = Files.walk(sources)) {
          assertThat(
                  files
                      .filter(Files::isRegularFile)
                      .collect(Collectors.groupingBy(Path::getParent)))
              .allSatisfy(
                  (name, inside) ->
                      assertThat(inside.size()).as("%s", name).isLessThanOrEqualTo(23));
        }
      }
    }
  }

  /** Each public type that the module exports to all, with the types in its public signatures. */
  private static Map<String, Set<String>> exportedTypes(String module) throws Exception {
    ModuleReference jar = ModuleFinder.of(LIB).find("dev.foreword." + module).orElseThrow();
    List<String> packages =
        jar.descriptor().exports().stream()
            .filter(exports -> !exports.isQualified())
            .map(ModuleDescriptor.Exports::source)
            .toList();
    Map<String, Set<String>> types = new TreeMap<>();
    try (ModuleReader reader = jar.open();
        Stream<String> entries = reader.list()) {
      for (String entry : entries.filter(name -> name.endsWith(".class")).toList()) {
        String name = entry.replace(".class", "").replace('/', '.');
        if (packages.contains(name.replaceFirst("\\.[^.]*$", ""))) {
          Class<?> type = Class.forName(name, false, ModulesTest.class.getClassLoader());
          if (isPublic(type)) {
            types.put(name, shownBy(type));
          }
        }
      }
    }
    return types;
  }

  private static boolean isPublic(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return Modifier.isPublic(type.getModifiers()) && (outer == null || isPublic(outer));
  }

  private static Set<String> shownBy(Class<?> type) {
    List<String> signatures = new ArrayList<>();
    Stream.<Executable>concat(Stream.of(type.getConstructors()), Stream.of(type.getMethods()))
        .map(Executable::toGenericString)
        .forEach(signatures::add);
    Stream.of(type.getFields()).map(Field::toGenericString).forEach(signatures::add);
    Stream.concat(Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(Objects::nonNull)
        .map(Type::getTypeName)
        .forEach(signatures::add);
    return OWN_TYPE
        .matcher(String.join(" ", signatures))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  private Unpacked.Result compile(String requires, String body) throws Exception {
    Files.writeString(folder.resolve("module-info.java"), "module demo {" + requires + "}");
    Files.writeString(
        folder.resolve("Demo.java"),
        """
        package demo;
        import dev.foreword.text.*; import dev.foreword.train.*;
        import java.nio.file.*; import java.util.*;
        public class Demo {
          public static void main(String[] args) throws Exception {
        %s
          }
        }
        """
            .formatted(body));
    return unpacked.run(
        "\"$JAVA_HOME/bin/javac\" -p '%s' -d demo module-info.java Demo.java".formatted(LIB));
  }

  private String run(String flags) throws Exception {
    return unpacked
        .run("\"$JAVA_HOME/bin/java\" %s -p '%s:demo' -m demo/demo.Demo".formatted(flags, LIB))
        .succeeded()
        .out();
  }
}
