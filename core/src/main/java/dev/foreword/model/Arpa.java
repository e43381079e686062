package dev.foreword.model;

import dev.foreword.Progress;
import dev.foreword.internal.arpa.Exporter;
import dev.foreword.internal.arpa.Importer;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Exchanges models with KenLM, SRILM and speech tools, as ARPA text. An instance is immutable: each
 * setting returns a new one.
 *
 * <pre>{@code
 * Arpa.create().importModel(Corpus.of(Path.of("news.arpa.gz")), Path.of("news.fwm"));
 * Arpa.create().export(model, Path.of("copy.arpa"));
 * }</pre>
 *
 * <p>Both directions stream, and give the same bytes in any locale and for any number of threads.
 */
public final class Arpa {
  private final @Nullable String language;
  private final boolean pretokenized;
  private final int threads;
  private final Progress progress;

  private Arpa(@Nullable String language, boolean pretokenized, int threads, Progress progress) {
    this.language = language;
    this.pretokenized = pretokenized;
    this.threads = threads;
    this.progress = progress;
  }

  /** Works on all cores, and imports models that read raw text. */
  public static Arpa create() {
    return new Arpa(null, false, Runtime.getRuntime().availableProcessors(), Progress.SILENT);
  }

  /**
   * The language of an imported model. Without this it is English, or for a file that Foreword
   * exported, what it was before.
   */
  public Arpa language(String tag) {
    return new Arpa(TextSettings.of(tag).language(), pretokenized, threads, progress);
  }

  /** Makes an imported model read a line as its own tokens, split on white space and unchanged. */
  public Arpa pretokenized() {
    return new Arpa(language, true, threads, progress);
  }

  /** The most threads to use, from 1 to 1,024. */
  public Arpa threads(int threads) {
    return new Arpa(language, pretokenized, Workers.checkThreads(threads), progress);
  }

  public Arpa progress(Progress progress) {
    return new Arpa(language, pretokenized, threads, progress);
  }

  /**
   * Reads one ARPA file, plain or compressed, and writes it as a model. An earlier model at that
   * path is replaced in one step, and is left whole if anything fails.
   *
   * @throws dev.foreword.ForewordException with the line's number if the file is damaged, or if the
   *     path cannot be written or holds something other than a model
   */
  public ModelInfo importModel(Corpus arpa, Path model) {
    return new Importer(language, pretokenized, threads, progress).run(arpa, model);
  }

  /**
   * Writes the model as an ARPA file, compressed if the name ends in {@code .gz}, {@code .bz2},
   * {@code .xz} or {@code .zst}, and returns the number of n-grams in it.
   *
   * @throws dev.foreword.ForewordException if the path cannot be written or holds something other
   *     than an ARPA file
   */
  public long export(Model model, Path arpa) {
    return new Exporter(ModelAccess.file(model), threads, progress)
        .toFile(arpa, ReadAccess.of(ModelAccess.paths(model)));
  }

  /** The same, as plain UTF-8 to a stream, which is flushed and left open. */
  public long export(Model model, OutputStream arpa) throws IOException {
    return new Exporter(ModelAccess.file(model), threads, progress).write(arpa);
  }
}
