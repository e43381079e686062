package dev.foreword.model;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.foreword.ForewordException;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.train.Shrinker;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sections here are made from docs/model-format.md, and not by the library's writer. */
class SectionsTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/released/1");
  private static final int HEADER_CHECKSUM_AT = 1020;
  private static final byte[] PLAIN = Models.bytes("owls hunt mice\nowls nap\ncats hunt voles");
  private static final byte[] WEIGHTS = section("RANK", false, weight("typed", 5));

  @TempDir Path folder;

  @Test
  void aWeightIsFoundByNameAndTheOthersTakeTheirDefaults() {
    assertThat(answers(with(WEIGHTS))).isNotEqualTo(answers(PLAIN));
    assertThat(answers(with(section("RANK", false, weight("not_yet_invented", 5)))))
        .isEqualTo(answers(PLAIN));
  }

  @Test
  void anUnknownOptionalSectionIsSkipped() {
    byte[] model = with(section("NEWS", false, new byte[7]), WEIGHTS);

    assertThat(answers(model)).isEqualTo(answers(with(WEIGHTS)));
  }

  @Test
  void anUnknownRequiredSectionIsRefusedOnOpening() {
    assertThatExceptionOfType(ForewordException.class)
        .isThrownBy(() -> Models.open(with(WEIGHTS, section("NEWS", true, new byte[7]))))
        .withMessageContainingAll("newer Foreword", "NEWS");
  }

  @Test
  void anyFlippedBitInASectionIsReportedAsDamage() {
    byte[] model = with(section("NEWS", false, new byte[7]), WEIGHTS);
    for (int bit = PLAIN.length * 8; bit < model.length * 8; bit++) {
      byte[] damaged = model.clone();
      damaged[bit / 8] ^= (byte) (1 << bit % 8);
      assertThatExceptionOfType(DamagedModelException.class)
          .as("bit %d", bit)
          .isThrownBy(() -> answers(damaged));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"kneser-ney", "tuned", "neural"})
  void shrinkingCopiesAFormat1ModelThatJustFits(String name) throws IOException {
    Path original = FORMAT_1.resolve(name + ".fwm");
    Path copy = folder.resolve("copy.fwm");

    ModelInfo info = Shrinker.create().shrink(Model.open(original), Files.size(original), copy);

    assertThat(copy).hasSameBinaryContentAs(original);
    assertThat(info).isEqualTo(Model.open(copy).info());
  }

  @ParameterizedTest
  @ValueSource(strings = {"tuned", "neural"})
  void pruningAFormat1ModelKeepsItsWeightsAndItsNet(String name) throws IOException {
    // The released models are too small to keep their sections when pruned, so lend them n-grams.
    byte[] released = Files.readAllBytes(FORMAT_1.resolve(name + ".fwm"));
    Model original = Models.open(released);
    int blockBytes =
        26 * Float.BYTES + original.info().neural().map(net -> (int) net.bytes()).orElse(0);
    byte[] block = Arrays.copyOfRange(released, released.length - blockBytes, released.length);
    byte[] large =
        join(1, Models.bytes(RandomText.lines(RandomText.sentences(1, 20_000, 500))), block);
    Path file = folder.resolve("smaller.fwm");

    Shrinker.create().shrink(Models.open(large), large.length - 1, file);

    Model smaller = Model.open(file);
    ExtensionSections sections = ModelAccess.file(smaller).sections();
    assertThat(smaller.info().formatVersion()).isEqualTo(2);
    assertThat(smaller.info().bytes()).isLessThan(large.length);
    assertThat(smaller.info().neural()).isEqualTo(original.info().neural());
    assertThat(sections.net() != null).isEqualTo(name.equals("neural"));
    assertThat(sections.rankerWeights())
        .hasSize(24)
        .isEqualTo(ModelAccess.file(original).sections().rankerWeights());
  }

  private static List<Suggestion> answers(byte[] model) {
    return Predictor.of(Models.open(model)).next("voles nap and owls hunt", 5);
  }

  private static byte[] weight(String name, float value) {
    byte[] bytes = new byte[name.length() + 5];
    view(bytes).put((byte) name.length()).put(name.getBytes(US_ASCII)).putFloat(value);
    return bytes;
  }

  private static byte[] section(String tag, boolean required, byte[] content) {
    byte[] bytes = new byte[content.length + 13];
    ByteBuffer out = view(bytes).put(tag.getBytes(US_ASCII));
    out.put((byte) (required ? 1 : 0)).putInt(content.length).put(content);
    out.putInt(checksum(out, out.position()));
    return bytes;
  }

  private static byte[] with(byte[]... sections) {
    return join(2, PLAIN, sections);
  }

  private static byte[] join(int version, byte[] ngrams, byte[]... sections) {
    int length = Arrays.stream(sections).mapToInt(section -> section.length).sum();
    byte[] bytes = new byte[ngrams.length + length];
    ByteBuffer out = view(bytes).put(ngrams).putInt(8, version);
    out.putInt(12, checksum(out, 12));
    Arrays.stream(sections).forEach(out::put);
    // After the preamble, three strings, the fixed fields, five orders and two flags.
    int lengthAt = 16 + (3 + "KNESER_NEYenALL".length()) + 73 + 5 * 66 + 2;
    out.putLong(lengthAt, length);
    out.putInt(HEADER_CHECKSUM_AT, checksum(out, HEADER_CHECKSUM_AT));
    return bytes;
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int checksum(ByteBuffer bytes, int length) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes.slice(0, length));
    return (int) checksum.getValue();
  }
}
