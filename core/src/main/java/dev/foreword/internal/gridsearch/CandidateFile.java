package dev.foreword.internal.gridsearch;

import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.model.Model;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * A reusable buffer for one candidate model at a time. Each is written beside the output and read
 * back, since a mapping would hold its disk space until garbage collection.
 */
final class CandidateFile {
  private static final int MAX_BYTES = Integer.MAX_VALUE - Long.BYTES;

  private final Path output;
  private final int threads;
  private ByteBuffer bytes = ByteBuffer.allocate(0);

  CandidateFile(Path output, int threads) {
    this.output = output;
    this.threads = threads;
  }

  /** How many threads may work on the candidate. */
  int threads() {
    return threads;
  }

  /** The model is valid until the next call. */
  Model model(Trainer trainer, NgramCounts counts) {
    try (OutputFile file = OutputFile.create(output, FileKind.MODEL)) {
      FileChannel channel = file.channel();
      long size = TrainerAccess.pipeline(trainer).write(counts, channel).bytes();
      if (size > MAX_BYTES) {
        throw FileErrors.refusal(
            "The contexts of the held-out lines need over 2 GB; tune on a sample of the text");
      }
      if (size > bytes.capacity()) {
        // Release the old buffer first, so that both are never live.
        bytes = ByteBuffer.allocate(0);
        bytes = ByteBuffer.allocate((int) size);
      }
      FileBytes.read(channel, bytes.clear().limit((int) size), 0);
      return Model.of("being compared", bytes.flip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
