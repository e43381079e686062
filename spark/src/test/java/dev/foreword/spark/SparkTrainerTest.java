package dev.foreword.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.SampleManifest;
import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.Corpus;
import dev.foreword.text.PassedOver;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In one process, and with the serializer that can carry least. */
@Timeout(180)
class SparkTrainerTest {
  private static final List<String> LINES = Texts.lines(1, 20_000);

  private static SparkSession session;
  private static JavaSparkContext spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    session =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.hadoop.fs.store.impl", ObjectStore.class.getName())
            .getOrCreate();
    spark = JavaSparkContext.fromSparkContext(session.sparkContext());
  }

  @AfterAll
  static void stop() {
    session.stop();
  }

  @ParameterizedTest
  @CsvSource({
    "5, KNESER_NEY, 0, 1, 40",
    "1, KNESER_NEY, 9000, 1, 2",
    "6, STUPID_BACKOFF, 0, 2, 1",
    "3, MLE, 40000, 1, 3"
  })
  void datasetGivesTheBytesOfOneMachine(
      int order, Smoothing smoothing, long maxSize, int minCount, int partitions)
      throws IOException {
    Trainer trainer = Trainer.create().order(order).smoothing(smoothing).minCount(minCount);
    trainer = maxSize > 0 ? trainer.maxSize(maxSize) : trainer;
    List<String> rows = new ArrayList<>(LINES);
    rows.addAll(Arrays.asList(null, "", "two lines\nin a row"));
    Corpus text = Corpus.ofText(String.join("\n", LINES) + "\ntwo lines\nin a row");

    ModelInfo info = SparkTrainer.of(trainer).train(dataset(rows, partitions), model().toString());

    assertThat(model()).hasBinaryContent(Texts.model(trainer, text, folder)).hasSize(info.bytes());
    assertThat(folder.toFile().list()).containsExactly("model.fwm");
    assertThat(spark.getPersistentRDDs()).isEmpty();
  }

  @Test
  void oneLongLineOfOneFrequentWordFitsTheLeastMemory() throws IOException {
    String line = String.join(" la la la la la la la ", LINES).replace(".", "").repeat(4);
    Trainer trainer = Trainer.create().maxSize(200_000);

    SparkTrainer.of(trainer)
        .memory(32_000_000)
        .train(dataset(List.of(line), 1), model().toString());

    assertThat(model()).hasBinaryContent(Texts.model(trainer, Corpus.ofText(line), folder));
  }

  @Test
  void filesAreReadAsOnOneMachine() throws IOException {
    Path texts = Files.createDirectories(folder.resolve("my texts [1]/inner")).getParent();
    String text = String.join("\r\n", LINES);
    Files.writeString(texts.resolve("marked.txt"), "\uFEFF" + text);
    Files.writeString(texts.resolve("inner/latin.txt"), text, StandardCharsets.ISO_8859_1);
    Files.writeString(texts.resolve("wide.txt"), text, StandardCharsets.UTF_16);
    Files.writeString(texts.resolve(".hidden.txt"), "unseen words");
    Files.writeString(texts.resolve("other.md"), "unpicked words");
    Files.createFile(texts.resolve("empty.txt"));
    Trainer.create().train(Corpus.ofText("no text"), texts.resolve("model.txt"));
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(texts.resolve("packed.txt")))) {
      out.write(text.getBytes(StandardCharsets.ISO_8859_1));
    }
    Corpus corpus = Corpus.of(texts).including("*.txt").withEncoding(StandardCharsets.ISO_8859_1);

    trainOn(texts, new Decoding(StandardCharsets.ISO_8859_1, false));

    assertThat(model()).hasBinaryContent(Texts.model(Trainer.create(), corpus, folder));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void passesOverWhatOneMachineDoes() throws IOException {
    Path texts =
        Files.createDirectories(folder.resolve("texts/_temporary/0")).getParent().getParent();
    Path text = Files.write(texts.resolve("part-0"), LINES);
    for (String name : List.of("_SUCCESS", "_other", "_temporary/0/part-1", "part-0~")) {
      Files.writeString(texts.resolve(name), "unseen words");
    }
    Files.writeString(texts.resolve("top.csv"), "words,count\nunseen,2\n");
    Files.createLink(texts.resolve("same"), text);
    Files.createSymbolicLink(texts.resolve("symbolic"), text);
    Files.createSymbolicLink(texts.resolve("circle"), texts);
    Files.createSymbolicLink(texts.resolve("gone"), folder.resolve("absent"));
    Path small = Files.createDirectory(texts.resolve("small"));
    Path sample = Files.write(small.resolve("part-0"), LINES.subList(0, 9));
    SampleManifest.add(small, List.of(sample), CorpusAccess.files(Corpus.of(text)));
    Corpus local = Corpus.of(texts, text);
    InputFiles files = new InputFiles(spark, List.of(texts.toString(), text.toString()), List.of());

    SparkTrainer.of(Trainer.create())
        .train(files.text(Decoding.UTF_8, spark.sc().longAccumulator()), model().toString());

    assertThat(model())
        .hasBinaryContent(Texts.model(Trainer.create(), Corpus.of(text), folder))
        .hasBinaryContent(Texts.model(Trainer.create(), local, folder));
    assertThat(files.passedOver())
        .map(file -> new PassedOver(file.name().replace("file:", ""), file.reason()))
        .hasSize(10)
        .containsExactlyInAnyOrderElementsOf(local.passedOver());
  }

  @Test
  void invalidBytesAreRefusedOrCounted() throws IOException {
    Path text =
        Files.write(
            folder.resolve("a.txt"), "owls\ncafé noir".getBytes(StandardCharsets.ISO_8859_1));

    assertThatThrownBy(() -> trainOn(text, Decoding.UTF_8))
        .isInstanceOf(ForewordException.class)
        .hasMessageContainingAll("a.txt, line 2", "withEncoding", "skippingInvalid");
    assertThat(folder.toFile().list()).containsExactly("a.txt");
    assertThat(trainOn(text, new Decoding(UTF_8, true))).isOne();
  }

  @Test
  void failureLeavesWhatWasThere() throws IOException {
    SparkTrainer trainer = SparkTrainer.of(Trainer.create());
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
    Trainer.create().train(Corpus.ofText("owls hunt"), model());
    byte[] earlier = Files.readAllBytes(model());

    assertThatThrownBy(() -> trainer.train(dataset(LINES, 1), notes.toString()))
        .hasMessageContaining("Will not replace");
    assertThatThrownBy(() -> trainer.train(dataset(LINES, 1), folder + "/site/"))
        .hasMessageContaining("names a folder");
    assertThatThrownBy(
            () -> trainer.train(session.emptyDataset(Encoders.STRING()), model().toString()))
        .hasMessageContaining("no words in the dataset");
    assertThatThrownBy(() -> trainOn(folder.resolve("absent"), Decoding.UTF_8))
        .hasMessageContaining("no such file");
    assertThat(notes).hasContent("mine");
    assertThat(model()).hasBinaryContent(earlier);
    assertThat(folder.toFile().list()).containsOnly("notes.txt", "model.fwm");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void bothModelsOutliveAFailureAtAnyStepOfAnObjectStore(boolean staysDown) throws IOException {
    var store = (ObjectStore) FileSystem.get(URI.create("store:///"), spark.hadoopConfiguration());
    Trainer trainer = Trainer.create().order(1);
    byte[] earlier = Texts.model(trainer, Corpus.ofText("owls hunt"), folder);
    byte[] later = Texts.model(trainer, Corpus.ofText("cats nap here"), folder);
    int failures = 0;
    for (int step = 0; step == 0 || store.steps() >= step; step++) {
      Path model = Files.createDirectory(folder.resolve("run" + step)).resolve("m");
      Files.write(model, earlier);
      int first = step;
      store.failAt(each -> staysDown ? each >= first : each == first);
      try {
        SparkTrainer.of(trainer).train(dataset(List.of("cats nap here"), 1), "store:" + model);
        assertThat(model).hasBinaryContent(later);
      } catch (ForewordException e) {
        failures++;
        assertThat(named(e, "kept as")).hasBinaryContent(later);
        boolean inPlace = Files.exists(model) && Arrays.equals(Files.readAllBytes(model), earlier);
        assertThat(inPlace || staysDown).isTrue();
        assertThat(inPlace ? model : named(e, "it is at")).hasBinaryContent(earlier);
      }
      assertThat(step).as("steps").isLessThan(20);
      if (store.steps() <= step) {
        assertThat(model.getParent().toFile().list()).containsExactly("m");
      }
    }
    store.failAt(step -> false);
    assertThat(failures).isGreaterThanOrEqualTo(6);
  }

  private static Path named(ForewordException failure, String after) {
    Matcher name = Pattern.compile(after + " store:(\\S*\\w)").matcher(failure.getMessage());
    assertThat(name.find()).as(failure.getMessage()).isTrue();
    return Path.of(name.group(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"file:", "store:"})
  @DisabledOnOs(OS.WINDOWS)
  void modelAndItsPartsAreNoMoreReadableThanTheText(String scheme) throws IOException {
    Path text = Files.writeString(folder.resolve("my text.txt"), "owls hunt mice");
    Set<PosixFilePermission> usual = Files.getPosixFilePermissions(text);
    SparkTrainer trainer = SparkTrainer.of(Trainer.create());
    trainer.train(session.read().textFile(scheme + text), scheme + model());
    assertThat(Files.getPosixFilePermissions(model())).containsAll(usual);

    Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
    Files.setPosixFilePermissions(text, ownerOnly);
    List<String> modesOfParts = new ArrayList<>();
    trainer
        .progress((stage, done, total) -> modesOfParts.add(modeOfParts()))
        .train(session.read().textFile(scheme + text), scheme + model());
    assertThat(Files.getPosixFilePermissions(model())).isEqualTo(ownerOnly);
    assertThat(modesOfParts).containsOnly("rwx------");

    Files.delete(model());
    trainOn(text, Decoding.UTF_8);
    assertThat(Files.getPosixFilePermissions(model())).isEqualTo(ownerOnly);
  }

  private String modeOfParts() {
    try (var parts = Files.newDirectoryStream(folder, ".foreword-*")) {
      return PosixFilePermissions.toString(Files.getPosixFilePermissions(parts.iterator().next()));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns the number of bytes skipped. */
  private long trainOn(Path input, Decoding decoding) {
    LongAccumulator skipped = spark.sc().longAccumulator();
    InputFiles files = new InputFiles(spark, List.of(input.toString()), List.of("*.txt"));
    SparkTrainer.of(Trainer.create()).train(files.text(decoding, skipped), model().toString());
    return skipped.sum();
  }

  private Path model() {
    return folder.resolve("model.fwm");
  }

  private static Dataset<String> dataset(List<String> rows, int partitions) {
    return session.createDataset(spark.parallelize(rows, partitions).rdd(), Encoders.STRING());
  }
}
