package dev.foreword.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.deploy.SparkSubmit;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged job under spark-submit, with two executors in processes of their own. */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SubmittedJobTest {
  /** These processes are too short-lived to gain from the better compiler. */
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  @TempDir Path folder;
  private Process driver;

  @AfterEach
  void stop() throws InterruptedException, IOException {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly().waitFor();
    // JUnit would warn of each link.
    try (Stream<Path> links = Files.list(folder.resolve("spark/jars"))) {
      for (Path link : links.toList()) {
        Files.delete(link);
      }
    }
  }

  @Test
  void writesTheBytesOfOneMachineThoughAnExecutorIsKilled() throws Exception {
    Path text = Files.write(folder.resolve("text.txt"), Texts.lines(1, 60_000));
    Path model = Files.createDirectory(folder.resolve("models")).resolve("model.fwm");
    driver = submit(text, "-o", model, "--order", 4, "--max-size", "300K");

    StringBuilder log = new StringBuilder();
    try (BufferedReader messages = driver.inputReader(UTF_8)) {
      for (String line = messages.readLine(); line != null; line = messages.readLine()) {
        log.append(line).append('\n');
        // By now the executors hold all the counts, and three passes over them are to come.
        if (line.endsWith("Scoring...")) {
          List<ProcessHandle> executors =
              driver
                  .children()
                  .filter(child -> child.info().command().orElse("").endsWith("java"))
                  .toList();
          assertThat(executors).hasSize(2);
          executors.get(0).destroyForcibly();
        }
      }
    }

    assertThat(driver.waitFor()).as(log.toString()).isZero();
    assertThat(log).contains("Lost executor", "Wrote " + model, "Shuffled ");
    Trainer trainer = Trainer.create().order(4).maxSize(300_000);
    assertThat(model).hasBinaryContent(Texts.model(trainer, Corpus.of(text), folder));
    assertThat(model.getParent().toFile().list()).containsExactly("model.fwm");
  }

  private Process submit(Object... arguments) throws IOException {
    Path home = sparkHome();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Collections.addAll(command, JavaModuleOptions.defaultModuleOptionArray());
    Collections.addAll(
        command, QUICK_START, "-cp", home.resolve("jars") + "/*", SparkSubmit.class.getName());
    Collections.addAll(command, "--master", "local-cluster[2,1,1024]");
    for (String setting :
        List.of(
            "spark.ui.enabled=false",
            "spark.driver.host=127.0.0.1",
            "spark.local.dir=" + home,
            "spark.log.level=WARN",
            "spark.locality.wait=0",
            "spark.shuffle.io.maxRetries=0",
            "spark.executor.extraJavaOptions=" + QUICK_START)) {
      Collections.addAll(command, "--conf", setting);
    }
    command.add(System.getProperty("foreword.job"));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    ProcessBuilder submit = new ProcessBuilder(command).directory(folder.toFile());
    submit
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "JAVA_HOME",
                System.getProperty("java.home")));
    return submit.redirectErrorStream(true).start();
  }

  /** An installation of Spark is its jars. Foreword's own must come from the job alone. */
  private Path sparkHome() throws IOException {
    Path jars = Files.createDirectories(folder.resolve("spark/jars"));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path jar = Path.of(entry);
      String name = String.valueOf(jar.getFileName());
      if (name.endsWith(".jar") && !name.startsWith("foreword") && !name.startsWith("picocli")) {
        Files.createSymbolicLink(jars.resolve(name), jar);
      }
    }
    return jars.getParent();
  }
}
