package dev.foreword.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.predict.Blocklist;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DamagedModelTest {
  private static final int HEADER_BYTES = 1024;
  private static final String TEXT = RandomText.lines(RandomText.sentences(1, 20_000, 500));
  private static final byte[] INTACT = Models.bytes(TEXT);
  private static final List<String> QUERIES = TEXT.lines().limit(8).toList();

  @TempDir Path folder;

  @Test
  void modelCutAnywhereIsRefusedOnOpening() {
    for (int length : offsets().filter(offset -> offset > 0).toArray()) {
      assertThatExceptionOfType(DamagedModelException.class)
          .isThrownBy(() -> Model.of("m", ByteBuffer.wrap(INTACT, 0, length)))
          .withMessageContaining("cut short");
    }
  }

  @Test
  void fileOfTheWrongLengthIsRefused() throws IOException {
    assertRefused(write(new byte[0]), "empty");
    assertRefused(write(Arrays.copyOf(INTACT, INTACT.length / 2)), "cut short");
    assertRefused(write(Arrays.copyOf(INTACT, INTACT.length + 1)), "damaged");
  }

  @Test
  void flippedByteNeverGivesAWrongAnswer() {
    List<List<Suggestion>> expected = answers(Models.open(INTACT));
    byte[] bytes = INTACT.clone();
    for (int offset : offsets().toArray()) {
      bytes[offset] ^= (byte) (1 << offset % 8);
      assertThatExceptionOfType(DamagedModelException.class)
          .as("byte %d", offset)
          .isThrownBy(() -> Models.open(bytes).verify())
          .withMessageContaining("damaged");
      try {
        assertThat(answers(Models.open(bytes))).as("byte %d", offset).isEqualTo(expected);
      } catch (DamagedModelException refused) {
        assertThat(refused).hasMessageContaining("damaged");
      }
      bytes[offset] = INTACT[offset];
    }
  }

  @Test
  void openingDoesNotWaitForTheWholeFileToBeChecked() {
    byte[] bytes = INTACT.clone();
    bytes[bytes.length / 2] ^= 1;
    assertThat(Models.open(bytes).info()).isEqualTo(Models.open(INTACT).info());
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aModelInUseOutlivesARenameAndNoticesACopy(@TempDir Path directory) throws IOException {
    Path file = Files.write(directory.resolve("used.fwm"), Models.bytes("owls hunt mice"));
    Predictor renamedOver = Predictor.of(Model.open(file));
    Trainer.create().train(Corpus.ofText("owls hunt voles"), file);
    Predictor copiedOver = Predictor.of(Model.open(file));
    assertThat(Models.next(copiedOver, "owls hunt", 1)).containsExactly("voles");

    Files.write(file, Models.bytes("cats nap, and owls hunt moths"));

    assertThat(Models.next(renamedOver, "owls hunt", 1)).containsExactly("mice");
    assertThatThrownBy(() -> copiedOver.next("owls hunt", 1)).hasMessageContaining("overwritten");
  }

  @Test
  void newerVersionIsNamed() throws IOException {
    ByteBuffer newer = ByteBuffer.wrap(INTACT.clone()).order(ByteOrder.LITTLE_ENDIAN);
    int version = newer.getInt(8) + 1;
    CRC32C checksum = new CRC32C();
    checksum.update(newer.putInt(8, version).array(), 0, 12);
    newer.putInt(12, (int) checksum.getValue());
    assertRefused(write(newer.array()), "version " + version + ", from a newer Foreword");
  }

  @Test
  void whatIsNoModelIsNamed() throws IOException {
    assertRefused(Files.writeString(folder.resolve("long.txt"), TEXT), "not a Foreword model");
    assertRefused(Files.writeString(folder.resolve("short.txt"), "hi"), "not a Foreword model");
    assertRefused(folder, "folder");
    assertRefused(folder.resolve("missing.fwm"), "missing.fwm");
  }

  @Test
  void modelInsideALargerFileAnswersTheSame() throws IOException {
    byte[] padded = ByteBuffer.allocate(INTACT.length + 100).put(37, INTACT).array();
    try (Model model = Model.open(write(padded), 37, INTACT.length)) {
      model.verify();
      assertThat(answers(model)).isEqualTo(answers(Models.open(INTACT)));
    }
  }

  /** All of the header and of the checksums at the end, and offsets all over the body. */
  private static IntStream offsets() {
    return IntStream.range(0, INTACT.length)
        .filter(
            offset -> offset <= HEADER_BYTES || offset >= INTACT.length - 100 || offset % 331 == 0);
  }

  /** Asks for every word, so that many of the flipped bytes would change an answer. */
  private static List<List<Suggestion>> answers(Model model) {
    Predictor predictor = Predictor.of(model).withBlocklist(Blocklist.none());
    return QUERIES.stream().map(text -> predictor.next(text, Integer.MAX_VALUE)).toList();
  }

  private Path write(byte[] bytes) throws IOException {
    return Files.write(Files.createTempFile(folder, "model", ".fwm"), bytes);
  }

  private static void assertRefused(Path file, String cause) {
    assertThatExceptionOfType(ForewordException.class)
        .isThrownBy(() -> Model.open(file))
        .withMessageContainingAll(file.toString(), cause)
        .withMessageNotContaining("\n");
  }
}
