package dev.foreword.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the real launcher on the real JDK, in a small checkout whose {@code mvnw} compiles one class
 * that echoes its arguments and input.
 */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherTest {
  private static final String ECHO =
      """
      public class Echo {
        public static void main(String[] args) throws Exception {
          String line = String.join("|", args) + "|" + Word.get() + "|";
          System.out.write(line.getBytes("UTF-8"));
          System.out.flush();
          System.in.transferTo(System.out);
          System.out.flush();
        }
      }
      """;

  private static final String MVNW =
      """
      set -e
      echo compiling
      cat >/dev/null
      for arg; do case $arg in -Doutput.folder=*) out=app/${arg#*=} ;; esac; done
      mkdir -p "$out/lib"
      "$JAVA_HOME/bin/javac" -d "$out/classes" app/src/main/*.java
      "$JAVA_HOME/bin/jar" cfe "$out/foreword-app-1.jar" Echo -C "$out/classes" .
      """;

  @TempDir Path folder;
  private Path root;
  private Path javaHome = Path.of(System.getProperty("java.home"));

  @BeforeEach
  void checkOut() throws IOException {
    root = folder.resolve("my checkout");
    Files.createDirectories(root.resolve("app/src/main"));
    for (String file : List.of("pom.xml", "app/pom.xml", ".mvn", "LICENSE")) {
      Files.createFile(root.resolve(file));
    }
    script(root.resolve("foreword"), Files.readString(Path.of("../foreword")));
    Path scripts = Files.createDirectories(root.resolve("dist/src/main"));
    for (String file : List.of("launch.sh", "jvm.options", "gc.options")) {
      Files.copy(Path.of("../dist/src/main", file), scripts.resolve(file));
    }
    Files.writeString(root.resolve("mvnw"), MVNW);
    Files.writeString(root.resolve("app/src/main/Echo.java"), ECHO);
    writeWord("one");
  }

  @Test
  void buildsOnceThenAgainWhenSourcesChange() throws Exception {
    Process first = start("'my checkout/foreword' a");
    Process second = start("'my checkout/foreword' b");
    Outcome a = finish(first, "typed").succeeded();
    Outcome b = finish(second, "typed").succeeded();
    assertThat(a.out() + b.out()).isEqualTo("a|one|typedb|one|typed");
    assertThat(a.err() + b.err()).containsOnlyOnce("compiling");

    Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/foreword"));
    Outcome linked = run("LC_ALL=C ./link \"$(printf 'caf\\303\\251  *')\" ''");
    assertThat(linked.result()).isEqualTo("café  *||one|");

    Files.setLastModifiedTime(root.resolve("pom.xml"), FileTime.from(Instant.now()));
    assertThat(run("./link").result()).isEqualTo("|one|");

    Process running = start("exec ./link");
    assertThat(running.getInputStream().readNBytes(5)).asString(UTF_8).isEqualTo("|one|");
    assertThat(running.info().command().orElseThrow()).endsWith("/java");
    writeWord("two");
    assertThat(run("./link").succeeded().out()).isEqualTo("|two|");
    assertThat(finish(running, "still here").result()).isEqualTo("still here");

    Files.delete(root.resolve("app/src/main/Word.java"));
    Outcome broken = run("./link");
    assertThat(broken.status()).isOne();
    assertThat(broken.out()).isEmpty();
    assertThat(broken.err()).endsWith("foreword: the build failed; see above\n");
  }

  @Test
  void everyCommandGetsTheSameFlagsAndTheOptimisingCompiler() throws Exception {
    assertThat(flags("", "predict one"))
        .contains("-XX:+UseSerialGC", "-XX:MaxRAMPercentage=75")
        .doesNotContain("TieredStopAtLevel")
        .isEqualTo(flags("", "predict"))
        .isEqualTo(flags("", "train a.txt --memory 64M"));
  }

  @Test
  void theUsersFlagsWin() throws Exception {
    assertThat(flags("-XX:+UseG1GC", "train"))
        .contains("-XX:+UseG1GC")
        .doesNotContain("-XX:+UseSerialGC", "NewSize");
    assertThat(flags("-XX:+UseCompressedOops -XX:+UseGCOverheadLimit", "train"))
        .contains("-XX:+UseSerialGC", "NewSize");
    assertThat(flags("-Xmx14m", "train")).contains("-XX:MaxHeapSize=" + (14 << 20));
    assertThat(flags("-Xms200m -Xmn100m", "train"))
        .contains("-XX:InitialHeapSize=" + (200 << 20), "-XX:MaxNewSize=" + (100 << 20));
  }

  private String flags(String own, String arguments) throws Exception {
    String command = "FOREWORD_JAVA_OPTS='%s -XX:+PrintCommandLineFlags' 'my checkout/foreword' %s";
    String err = run(command.formatted(own, arguments)).succeeded().err();
    return err.substring(err.indexOf("-XX:"));
  }

  @Test
  void saysWhatIsWrongWithJava() throws Exception {
    javaHome = folder.resolve("java");
    Path java = Files.createDirectories(javaHome.resolve("bin")).resolve("java");
    assertThat(run("'my checkout/foreword'").error(1)).contains("JAVA_HOME", "no bin/java");

    script(java, "#!/bin/sh\necho 'openjdk version \"1.8.0_402\"' >&2");
    assertThat(run("'my checkout/foreword'").error(1)).contains("is Java 1.8.0", "17 or later");

    script(java, "#!/bin/sh\necho 'openjdk version \"21\" 2023-09-19' >&2");
    assertThat(run("'my checkout/foreword'").error(1)).contains("is a JRE");

    assertThat(run("JAVA_HOME= PATH=/nowhere 'my checkout/foreword'").error(1))
        .contains("Java was not found");
  }

  private void writeWord(String word) throws IOException {
    Files.writeString(
        root.resolve("app/src/main/Word.java"),
        "class Word { static String get() { return \"" + word + "\"; } }");
  }

  private static void script(Path file, String text) throws IOException {
    Files.setPosixFilePermissions(
        Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
  }

  private Outcome run(String commandLine) throws Exception {
    return finish(start(commandLine), "");
  }

  private Process start(String commandLine) throws IOException {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", commandLine).directory(folder.toFile());
    shell.environment().keySet().retainAll(List.of("PATH"));
    shell.environment().put("JAVA_HOME", javaHome.toString());
    return shell.start();
  }

  private static Outcome finish(Process process, String input) throws Exception {
    try (var in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, err);
  }
}
