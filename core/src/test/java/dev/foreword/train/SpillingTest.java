package dev.foreword.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.train.NgramSettings;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.internal.vocabulary.SegmentReader;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.internal.write.ModelWriter;
import dev.foreword.model.Smoothing;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.text.Corpus;
import dev.foreword.tune.Tuner;
import dev.foreword.tune.Tuning;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A model's bytes do not depend on how little memory there was. */
@Timeout(120)
class SpillingTest {
  /** A thread then sorts under a thousand records at once, and prunes a few hundred n-grams. */
  private static final long TINY = 400_000;

  private static final long LEAST = 32_000_000;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "1, KNESER_NEY, 0, 1",
    "2, KNESER_NEY, 0, 1",
    "3, STUPID_BACKOFF, 0, 1",
    "4, MLE, 0, 1",
    "5, KNESER_NEY, 0, 1",
    "6, KNESER_NEY, 0, 1",
    "2, KNESER_NEY, 12000, 1",
    "5, KNESER_NEY, 30000, 1",
    "6, KNESER_NEY, 200000, 1",
    "5, KNESER_NEY, 0, 2",
    "4, KNESER_NEY, 20000, 3",
    "5, STUPID_BACKOFF, 30000, 1",
    "4, MLE, 0, 2"
  })
  void anySettingsGiveTheSameBytes(int order, Smoothing smoothing, long maxSize, int minCount)
      throws IOException {
    List<Corpus> files = new ArrayList<>();
    for (int file = 0; file < 12; file++) {
      String lines = RandomText.lines(RandomText.sentences(order + file, 5_000, 300));
      // A phrase this frequent is too large to sort at every length.
      String chorus = "ba ke li mo nu ba 7 ke li mo nu so\n".repeat(100);
      files.add(Corpus.ofText(lines + chorus + lines.toUpperCase(Locale.ROOT).substring(0, 500)));
    }
    Trainer trainer = Trainer.create().order(order).smoothing(smoothing).minCount(minCount);
    assertSameInTinyMemory(maxSize > 0 ? trainer.maxSize(maxSize) : trainer, Corpus.concat(files));
  }

  @ParameterizedTest
  @ValueSource(strings = {"la ", "la\n", "la 7 ", "la di da, "})
  void oneWordMayBeMostOfTheText(String repeated) throws IOException {
    Corpus text = Corpus.ofText(repeated.repeat(300_000 / repeated.length()));
    assertSameInTinyMemory(Trainer.create(), text, 2 * TINY);
    assertSameInTinyMemory(Trainer.create().smoothing(Smoothing.MLE).minCount(2), text, 2 * TINY);
  }

  @Test
  void leastBudgetSpillsToAPrivateFileAndLeavesNothing() throws IOException {
    Corpus text = Corpus.ofText(RandomText.lines(RandomText.sentences(1, 2_000_000, 20_000)));
    Path scratch = Files.createDirectory(folder.resolve("scratch")).toRealPath();
    Set<String> seen = new HashSet<>();
    Trainer limited =
        Trainer.create()
            .memory(LEAST)
            .tempDir(scratch)
            .progress(
                (stage, done, total) -> {
                  if (stage.equals("Writing") && done == 0) {
                    seen.addAll(permissionsOfFilledFiles(scratch));
                  }
                });

    assertThat(Models.bytes(limited, text)).isEqualTo(Models.bytes(Trainer.create(), text));
    assertThat(scratch).isEmptyDirectory();
    assertThat(permissionsOfFilledFiles(scratch)).isEmpty();
    if (OS.LINUX.isCurrentOs()) {
      assertThat(seen).containsExactly("rw-------");
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1000, LEAST})
  void tooSmallABudgetIsRefusedWithOneThatWorks(long budget) throws IOException {
    int different = budget < LEAST ? 100 : 400_000;
    Corpus text =
        Corpus.ofText(
            IntStream.range(0, different)
                .mapToObj(rank -> "the " + RandomText.word(rank) + (rank % 9 == 0 ? "\n" : " "))
                .collect(Collectors.joining()));
    Path model = folder.resolve("model.fwm");

    Trainer pruner = Trainer.create().order(3).maxSize(1_000_000);
    Throwable refusal = catchThrowable(() -> pruner.memory(budget).train(text, model));
    assertThat(refusal).isInstanceOf(ForewordException.class);
    assertThat(folder).isEmptyDirectory();
    Matcher advice =
        Pattern.compile("use a memory budget of (\\d+)M").matcher(refusal.getMessage());
    assertThat(advice.find()).as(refusal.getMessage()).isTrue();

    Trainer advised = pruner.memory(1_000_000 * Long.parseLong(advice.group(1)));
    assertThat(Models.bytes(advised, text)).isEqualTo(Models.bytes(pruner, text));
  }

  @Test
  void missingFolderIsRefusedEvenIfNothingWouldSpill() {
    Trainer trainer = Trainer.create().tempDir(folder.resolve("absent"));

    assertThatThrownBy(() -> trainer.train(Corpus.ofText("owls hunt"), folder.resolve("m.fwm")))
        .isInstanceOf(ForewordException.class)
        .hasMessageContainingAll("absent", "does not exist", "tempDir");
  }

  @Test
  void tuningChoosesAlike() {
    Corpus text = Corpus.ofText(RandomText.lines(RandomText.sentences(2, 1_000_000, 3_000)));
    Tuner tuner = Tuner.create().heldOutWords(1_000);

    Tuning free = tuner.tune(text, folder.resolve("free.fwm"));
    Tuning limited = tuner.memory(LEAST).tune(text, folder.resolve("limited.fwm"));

    assertThat(limited.heldOut()).isEqualTo(free.heldOut());
    assertThat(limited.candidates())
        .map(each -> List.of(each.bytes(), each.gap(), each.measures().top3()))
        .isEqualTo(
            free.candidates().stream()
                .map(each -> List.of(each.bytes(), each.gap(), each.measures().top3()))
                .toList());
    assertThat(folder.resolve("limited.fwm")).hasSameBinaryContentAs(folder.resolve("free.fwm"));
  }

  private void assertSameInTinyMemory(Trainer trainer, Corpus text) throws IOException {
    assertSameInTinyMemory(trainer, text, TINY);
  }

  private void assertSameInTinyMemory(Trainer trainer, Corpus text, long bytes) throws IOException {
    byte[] expected = Models.bytes(trainer, text);
    NgramSettings recipe = TrainerAccess.settings(trainer);
    Path model = folder.resolve("model.fwm");
    for (int threads : new int[] {1, 3}) {
      try (Workspace workspace =
          new Workspace(bytes, folder, enough -> new ForewordException("needs " + enough))) {
        TokenizedCorpus tokens =
            TokenizedCorpus.read(
                text,
                SegmentReader.forModel(recipe.text(), recipe.marksSentences()),
                (terms, textBytes, length) -> 0,
                workspace,
                threads,
                Progress.SILENT);
        Trainer own = trainer.threads(threads);
        ModelWriter.store(
            model,
            () -> ReadAccess.OWNER,
            channel ->
                TrainerAccess.pipeline(own)
                    .write(TrainerAccess.pipeline(own).count(tokens), channel));
        assertThat(workspace.spilledBytes()).isPositive();
      }
      assertThat(Files.readAllBytes(model)).isEqualTo(expected);
    }
  }

  /** A scratch file has no name, so only Linux's list of open files shows it. */
  private static List<String> permissionsOfFilledFiles(Path scratch) {
    List<String> permissions = new ArrayList<>();
    for (File open :
        Objects.requireNonNullElse(new File("/proc/self/fd").listFiles(), new File[0])) {
      try {
        if (Files.readSymbolicLink(open.toPath()).startsWith(scratch) && open.length() > 0) {
          permissions.add(
              PosixFilePermissions.toString(Files.getPosixFilePermissions(open.toPath())));
        }
      } catch (IOException closedMeanwhile) {
        // It was not the scratch file.
      }
    }
    return permissions;
  }
}
