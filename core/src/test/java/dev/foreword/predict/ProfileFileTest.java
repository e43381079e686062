package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.words;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.text.Corpus;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ProfileFileTest {
  private static final Predictor ALONE = TinyModels.trainedOn("see you soon\n");

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void name() {
    file = folder.resolve("me.fwp");
  }

  private List<String> suggested() {
    return words(ALONE.withProfile(Profile.open(file)).next("see you", Integer.MAX_VALUE));
  }

  private String bytes() throws IOException {
    return Files.readString(file, ISO_8859_1);
  }

  @Test
  void theFirstChangeCreatesOneFile() {
    Profile profile = Profile.open(file);
    ALONE.withProfile(profile).next("", 3);
    profile.learn("12 ...");
    assertThat(folder).isEmptyDirectory();

    profile.learn("see you later");
    profile.block(List.of("soon"));
    profile.allow(List.of("damn"));
    profile.blockOffensiveWords(false);
    profile.learn("See Oslo");

    assertThat(folder.toFile().list()).containsExactly("me.fwp");
    assertThat(suggested()).startsWith("later");
    assertThat(Profile.open(file).info())
        .isEqualTo(
            new ProfileInfo(
                1, file.toFile().length(), 5, 4, 0, List.of("soon"), List.of("damn"), false));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyItsOwnerCanReadIt() throws IOException {
    Profile.open(Files.createFile(file)).learn("one");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");

    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
    Profile.open(file).learn("two");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void numbersAndAddressesAreNeverStored() throws IOException {
    Profile.open(file)
        .learn(
            "see http://alpha.example/x?y=1 or mail jo@bravo.example, 555-0100, @charlie #delta 4111x1111");

    assertThat(bytes())
        .contains("mail")
        .doesNotContain("alpha", "bravo", "555", "0100", "charlie", "delta", "4111");
  }

  @Test
  void aForgottenWordLeavesEveryContextAndTheBytes() throws IOException {
    Profile profile = Profile.open(file);
    profile.learn("see you tomorow");
    profile.learn("Tomorow comes. TOMOROW's day-after-tomorow");
    profile.block(List.of("tomorow"));
    profile.allow(List.of("tomorow's"));
    assertThat(bytes()).contains("tomorow");

    Profile.open(file).forget(List.of("tomorow"));
    profile.learn("see you tomorow again");

    assertThat(bytes()).doesNotContainIgnoringCase("tomorow");
    assertThat(suggested()).containsExactlyInAnyOrder("see", "you", "soon", "comes", "again");
    assertThat(folder.toFile().list()).containsExactly("me.fwp");
  }

  @Test
  void learningOnlyAppends() throws IOException {
    Profile profile = Profile.open(file);
    profile.learn("many words were here before\n".repeat(1000));
    String before = bytes();

    profile.learn("words were here");

    assertThat(bytes().substring(28))
        .startsWith(before.substring(28))
        .hasSizeLessThan(before.length());
  }

  @Test
  void anyDamageIsRefusedAndLeftAlone() throws IOException {
    Profile early = Profile.open(file);
    early.forget(List.of("gone"));
    early.learn("see you later");
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < whole.length; at++) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 0x10;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, Math.max(1, at)))) {
        Files.write(file, damaged);

        assertThatThrownBy(() -> Profile.open(file))
            .isInstanceOf(ForewordException.class)
            .hasMessageMatching(".*me.fwp is (damaged|not a Foreword profile).*");
        assertThatThrownBy(() -> early.forget(List.of("later")))
            .isInstanceOf(ForewordException.class);
        assertThatThrownBy(() -> early.learn("more")).isInstanceOf(ForewordException.class);
        assertThat(file).hasBinaryContent(damaged);
      }
    }
  }

  @Test
  void otherFilesAreRefusedByName() throws IOException {
    Profile.open(file).learn("see you later");
    ByteBuffer newer = ByteBuffer.wrap(Files.readAllBytes(file)).putInt(8, 2);
    CRC32C crc = new CRC32C();
    crc.update(newer.array(), 0, 24);
    Files.write(file, newer.putInt(24, (int) crc.getValue()).array());
    Path text = Files.writeString(folder.resolve("notes.txt"), "my notes");

    assertThatThrownBy(() -> Profile.open(file)).hasMessageContaining("version 2");
    assertThatThrownBy(() -> Profile.open(text)).hasMessageContaining("not a Foreword profile");
    assertThatThrownBy(() -> Profile.open(folder)).hasMessageContaining("a folder");
    assertThatThrownBy(() -> Profile.open(folder.resolve("no/me.fwp")).learn("a"))
        .hasMessageContaining("folder does not exist");
  }

  @Test
  void aRecordThatWasNotCommittedDoesNotCount() throws IOException {
    Profile.open(file).learn("see you later");
    Files.write(file, "\0\0\0\77half a secret record".getBytes(UTF_8), APPEND);

    Profile.open(file).learn("bye");

    assertThat(suggested()).contains("later", "bye");
    assertThat(bytes()).doesNotContain("record");
  }

  @Test
  void aCorpusIsLearnedWholeOrNotAtAll() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "see you later");
    Profile profile = Profile.open(file);
    assertThat(profile.learn(Corpus.of(folder))).isEqualTo(3);
    Files.write(folder.resolve("b.txt"), "caf\u00E9 au lait".getBytes(ISO_8859_1));

    assertThatThrownBy(() -> profile.learn(Corpus.of(folder))).hasMessageContaining("b.txt");
    assertThat(profile.info().words()).isEqualTo(3);
  }

  @Test
  void aRunningPredictorNoticesWhatOthersDo() throws IOException, InterruptedException {
    Predictor running = ALONE.withProfile(Profile.open(file));
    Profile other = Profile.open(file);

    other.learn("see you later");
    assertThat(noticed(running)).contains("later");
    byte[] copy = Files.readAllBytes(file);
    other.learn("see you tonight");
    assertThat(noticed(running)).contains("later", "tonight");
    other.forget(List.of("later", "soon"));
    assertThat(noticed(running)).contains("tonight").doesNotContain("later", "soon");
    Files.write(file, copy);
    assertThat(noticed(running)).contains("later", "soon").doesNotContain("tonight");
    Files.delete(file);
    assertThat(noticed(running)).doesNotContain("later");
  }

  private static List<String> noticed(Predictor running) throws InterruptedException {
    Thread.sleep(3);
    return words(running.next("see you", 99));
  }

  @Test
  void profilesOfOneFileInOneProcessLoseNothing() {
    IntStream.range(0, 40).parallel().forEach(i -> Profile.open(file).learn("w" + i));

    assertThat(Profile.open(file).info().differentWords()).isEqualTo(40);
  }

  @Test
  void processesLoseNothingEvenWhenKilled() throws IOException, InterruptedException {
    List<String> learned = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      List<Process> writers = List.of(writer("a" + round), writer("b" + round));
      try {
        for (Process writer : writers) {
          BufferedReader confirmed = writer.inputReader(UTF_8);
          for (int i = 0; i < 30; i++) {
            learned.add(confirmed.readLine());
          }
        }
        for (Process writer : writers) {
          writer.toHandle().destroyForcibly();
          writer.waitFor();
          writer.inputReader(UTF_8).lines().forEach(learned::add);
        }
      } finally {
        writers.forEach(Process::destroyForcibly);
      }
      assertThat(suggested()).containsAll(learned);
    }
    Profile.open(file).forget(List.of("soon"));
    assertThat(folder.toFile().list()).containsExactly("me.fwp");
  }

  private Process writer(String name) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new ProcessBuilder(
            java,
            "-cp",
            System.getProperty("java.class.path"),
            Writer.class.getName(),
            file.toString(),
            name)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  /** Learns words, and names each once it is learned. Now and then it has the file replaced. */
  static final class Writer {
    public static void main(String[] args) {
      Profile profile = Profile.open(Path.of(args[0]));
      for (int i = 0; i < 999; i++) {
        profile.learn(args[1] + "w" + i);
        System.out.println(args[1] + "w" + i);
        if (i % 4 == 0) {
          profile.forget(List.of("unused" + i));
        }
      }
    }

    private Writer() {}
  }
}
