package dev.foreword.train;

import dev.foreword.Progress;
import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.prune.Pruner;
import dev.foreword.internal.prune.StoredModelSource;
import dev.foreword.internal.write.ExtensionWriter;
import dev.foreword.internal.write.ModelEncoder;
import dev.foreword.internal.write.ModelWriter;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * Prunes a model that already exists, trained or imported, as {@link Trainer#maxSize} does. A
 * shrinker is immutable: each setting returns a new one.
 *
 * <pre>{@code
 * Shrinker.create().shrink(model, 8_000_000, Path.of("small.fwm"));
 * }</pre>
 */
public final class Shrinker {
  /** If the sections would leave the n-grams less than this, they are dropped. */
  private static final long MIN_NGRAM_BYTES = 10_000;

  private final int threads;
  private final Progress progress;

  private Shrinker(int threads, Progress progress) {
    this.threads = threads;
    this.progress = progress;
  }

  /** A shrinker that uses all cores. */
  public static Shrinker create() {
    return new Shrinker(Runtime.getRuntime().availableProcessors(), Progress.SILENT);
  }

  /** The most threads to use, from 1 to 1,024. The result is the same for any number. */
  public Shrinker threads(int threads) {
    return new Shrinker(Workers.checkThreads(threads), progress);
  }

  public Shrinker progress(Progress progress) {
    return new Shrinker(threads, progress);
  }

  /**
   * Prunes the model to fit in {@code maxBytes}, or copies it if it already fits. A neural part is
   * kept whole if it takes at most three quarters of that, and is otherwise left out.
   *
   * @throws dev.foreword.ForewordException if no model is that small, if the model is damaged, or
   *     if the path cannot be written or holds something other than a model
   */
  public ModelInfo shrink(Model model, long maxBytes, Path smaller) {
    ModelFile file = ModelAccess.file(model);
    return ModelWriter.store(
        smaller,
        () -> ReadAccess.of(ModelAccess.paths(model)),
        channel -> {
          if (file.info().bytes() <= maxBytes) {
            copy(file, channel);
            return file.info();
          }
          StoredModelSource source = new StoredModelSource(file, threads);
          ModelEncoder encoder = new ModelEncoder(channel, threads, progress);
          ExtensionWriter sections = new ExtensionWriter(file.sections());
          if (maxBytes - sections.bytes() < Math.max(maxBytes / 4, MIN_NGRAM_BYTES)) {
            sections = new ExtensionWriter(ExtensionSections.NONE);
          }
          new Pruner(source, source.frequencies(), 1, encoder).write(maxBytes - sections.bytes());
          return sections.appendTo(channel);
        });
  }

  /** Byte for byte, since the same model in a newer format may be larger. */
  private static void copy(ModelFile file, FileChannel channel) {
    try {
      for (ByteBuffer part : file.verifiedBytes()) {
        FileBytes.write(channel, part, channel.size());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    file.requireUnchanged();
  }
}
