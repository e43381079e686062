package dev.foreword.neural.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.Progress;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingDataTest {
  @TempDir Path folder;

  @Test
  void everyLineIsForTrainingUnlessItHasTheWordsOfAHeldOutOne() throws IOException {
    List<String> lines = IntStream.range(0, 3001).mapToObj(n -> "über w" + n + " owls").toList();
    String once = String.join("\n", lines) + "\n";
    Corpus text = Corpus.ofText(once + once.toUpperCase(Locale.ROOT));
    try (FileChannel file = ScratchFile.open(folder);
        Chunker chunker = new Chunker(text, Progress.SILENT)) {
      CorpusCopy copy = new CorpusCopy(chunker, file, folder);
      copy.fill();

      TrainingData data = new TrainingData(copy, TextSettings.of("en"), 90, 3);

      assertThat(data.heldOut())
          .hasSize(30)
          .isEqualTo(new TrainingData(copy, TextSettings.of("en"), 90, 1).heldOut());
      List<String> heldOut =
          data.heldOut().stream().map(line -> line.toLowerCase(Locale.ROOT)).toList();
      List<String> rest = lines.stream().filter(line -> !heldOut.contains(line)).toList();
      StringBuilder training = new StringBuilder();
      IntStream.range(0, data.count()).forEach(passage -> training.append(data.text(passage)));
      assertThat(training.toString().toLowerCase(Locale.ROOT))
          .isEqualTo((String.join("\n", rest) + "\n").repeat(2));
      assertThat(data.words()).isEqualTo(2L * 3 * rest.size());
    }
  }
}
