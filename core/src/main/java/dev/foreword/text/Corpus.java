package dev.foreword.text;

import static java.util.Objects.requireNonNull;

import dev.foreword.ForewordException;
import dev.foreword.internal.input.FileFinder;
import dev.foreword.internal.input.FileSelection;
import dev.foreword.internal.input.InputScan;
import dev.foreword.internal.input.JobOutputs;
import dev.foreword.internal.input.PipedInput;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.input.decode.ParagraphReader;
import dev.foreword.internal.input.decode.SkippedBytes;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.io.SpecialFiles;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one way in for text: files, folders, zips, compressed files, pipes and strings, in a fixed
 * order. A corpus is immutable, and reads nothing until {@link #files} is called.
 *
 * <pre>{@code
 * Corpus corpus = Corpus.of(Path.of("texts.zip")).including("en_US*").skippingInvalid();
 * }</pre>
 */
public final class Corpus {
  private final List<Input> inputs;

  private Corpus(List<Input> inputs) {
    this.inputs = List.copyOf(inputs);
  }

  /** See {@link #of(List)}. */
  public static Corpus of(Path... paths) {
    return of(List.of(paths));
  }

  /**
   * The text at these paths, in this order. A folder or zip is read to any depth in order of name,
   * without hidden files, backups and Foreword's outputs. A file is read once, however often it is
   * reached. See {@link #passedOver}.
   */
  public static Corpus of(List<Path> paths) {
    List<Input> inputs = new ArrayList<>();
    for (Path path : paths) {
      inputs.add(new Input(path, SpecialFiles.isStream(path) ? namedPipe(path) : stored(path)));
    }
    return new Corpus(inputs);
  }

  /**
   * The text of a stream such as standard input, which can be read once. Closing its reader closes
   * the stream. Only its owner may read a file that is made from it.
   *
   * @param name what messages and tables call it
   */
  public static Corpus of(String name, InputStream in) {
    PipedInput pipe = new PipedInput(name, () -> in);
    Source source =
        (input, scan) -> {
          long memory = pipe.check(input.decoding, input.selection.wantsArpa());
          return piped(pipe, Path.of("stdin.txt"), memory, input);
        };
    return new Corpus(List.of(new Input(null, source)));
  }

  /** Text that is already decoded, so that the encoding plays no part. */
  public static Corpus ofText(String text) {
    Source source =
        (input, scan) -> {
          long size = text.getBytes(StandardCharsets.UTF_8).length;
          TextFile.Text opener =
              onRead -> {
                onRead.accept(size);
                return new StringReader(text.startsWith("\uFEFF") ? text.substring(1) : text);
              };
          return List.of(
              new TextFile("text", Path.of("text.txt"), size, size, opener).storedIn(List.of()));
        };
    return new Corpus(List.of(new Input(null, source)));
  }

  /** Files that another corpus has found. They keep that corpus's settings. */
  public static Corpus ofFiles(List<TextFile> files) {
    List<TextFile> fixed = List.copyOf(files);
    return new Corpus(List.of(new Input(null, (input, scan) -> fixed)));
  }

  /** These corpora one after the other, each with its own settings. */
  public static Corpus concat(List<Corpus> corpora) {
    List<Input> inputs = new ArrayList<>();
    for (Corpus corpus : corpora) {
      inputs.addAll(corpus.inputs);
    }
    return new Corpus(inputs);
  }

  /** Reads input that has no byte order mark in this encoding, in place of UTF-8. */
  public Corpus withEncoding(Charset charset) {
    return map(input -> input.with(new Decoding(charset, input.decoding.skipInvalid())));
  }

  /** Drops and counts bytes that are not valid in the encoding, in place of stopping at them. */
  public Corpus skippingInvalid() {
    return map(input -> input.with(new Decoding(input.decoding.charset(), true)));
  }

  /**
   * Reads wrapped prose, such as a book or an e-mail: the lines of a paragraph are joined, so that
   * only a blank line ends a sentence that has no final mark. Each paragraph then counts as a line.
   */
  public Corpus inParagraphs() {
    return mapFiles(file -> file.through(ParagraphReader::of));
  }

  /**
   * Inside folders and zips, reads only files where the glob matches the name, a folder's name or a
   * stretch of the path. A further call adds an alternative. Named files are always read.
   *
   * @throws ForewordException if the pattern is malformed
   */
  public Corpus including(String glob) {
    return map(input -> input.with(input.selection.including(glob)));
  }

  /** Reads ARPA files too, which are otherwise refused or passed over. Internal. */
  public Corpus allowingArpa() {
    return map(input -> input.with(input.selection.withArpa()));
  }

  /**
   * Keeps a job from reading its own output: that file or folder is left out of input folders.
   *
   * @throws ForewordException if the output is also a named input, by whatever link
   */
  public Corpus writingTo(Path output) {
    return writingTo(List.of(output));
  }

  /** The same, for any number of outputs at once. */
  public Corpus writingTo(List<Path> outputs) {
    List<Path> fixed = List.copyOf(outputs);
    JobOutputs written = new JobOutputs(fixed);
    for (Input input : inputs) {
      Path output = input.path == null ? null : written.sameAs(input.path);
      if (output != null && (Files.isRegularFile(output) || Files.isDirectory(output))) {
        throw FileErrors.refusal(
            "The output " + output + " is also the input " + input.path + "; choose another name");
      }
    }
    return map(input -> input.without(fixed));
  }

  /**
   * The invalid bytes dropped so far, through this corpus or one derived from the same inputs. A
   * byte counts once, however often its file is read.
   */
  public long skippedBytes() {
    return inputs.stream().mapToLong(input -> input.skipped.total()).sum();
  }

  /**
   * What was passed over when {@link #files} was last called, on this corpus or one derived from
   * the same inputs.
   */
  public List<PassedOver> passedOver() {
    return inputs.stream()
        .map(input -> input.lastScan.get())
        .distinct()
        .flatMap(scan -> scan.passedOver().stream())
        .toList();
  }

  /**
   * Finds every file and checks its first bytes, so that bad input fails before long work. Empty
   * files are listed like any other.
   *
   * @throws ForewordException if an input is missing, unreadable or not text, or if a folder or zip
   *     has no text file
   */
  public List<TextFile> files() {
    List<TextFile> files = new ArrayList<>();
    InputScan scan = new InputScan();
    for (Input input : inputs) {
      files.addAll(input.source.files(input, scan));
    }
    inputs.forEach(input -> input.lastScan.set(scan));
    return List.copyOf(files);
  }

  /** Who may read every file of the corpus, and so what is made from it. Internal. */
  @SuppressWarnings("exports")
  public ReadAccess readAccess() {
    return TextFile.readAccess(files());
  }

  /** Says that a stream reads this file, whose permissions then count for it. Internal. */
  public Corpus redirectedFrom(Path file) {
    return mapFiles(text -> text.storedIn(List.of(file)));
  }

  /** Keeps a job's outputs as private as these other inputs, such as lists of words. Internal. */
  public Corpus alsoReading(List<Path> others) {
    return others.isEmpty() ? this : mapFiles(text -> text.alsoFrom(others));
  }

  /** For one job: the files are found when first asked for, and then stay the same. Internal. */
  public Corpus listedOnce() {
    AtomicReference<@Nullable List<TextFile>> listed = new AtomicReference<>();
    Source source =
        (input, scan) -> requireNonNull(listed.updateAndGet(old -> old == null ? files() : old));
    return new Corpus(List.of(new Input(null, source)));
  }

  private Corpus mapFiles(UnaryOperator<TextFile> change) {
    return map(input -> input.withFiles(change));
  }

  private Corpus map(UnaryOperator<Input> change) {
    List<Input> changed = new ArrayList<>(inputs);
    changed.replaceAll(change);
    return new Corpus(changed);
  }

  private static Source stored(Path path) {
    return (input, scan) ->
        new FileFinder(input.decoding, input.selection, input.outputs, input.skipped, scan)
            .find(path);
  }

  /** Not opened before its turn, because its writer may still be filling an earlier pipe. */
  private static Source namedPipe(Path path) {
    // On Java 17, the stream from Files.newInputStream fails when asked what a pipe has waiting.
    PipedInput pipe = new PipedInput(path.toString(), () -> new FileInputStream(path.toFile()));
    return (input, scan) -> {
      if (!Files.isReadable(path)) {
        throw FileErrors.reading(path, new AccessDeniedException(path.toString()));
      }
      return scan.take(path.toString(), InputScan.identity(path))
          ? piped(pipe, path.getName(path.getNameCount() - 1), 0, input)
          : List.of();
    };
  }

  private static List<TextFile> piped(
      PipedInput pipe, Path relativePath, long unpackingBytes, Input input) {
    TextFile.Text text =
        onRead ->
            pipe.open(
                input.decoding,
                input.selection.wantsArpa(),
                onRead,
                input.skipped.counterFor(pipe.name()));
    return List.of(
        new TextFile(pipe.name(), relativePath, -1, -1, text).unpackedWith(unpackingBytes));
  }

  private interface Source {
    List<TextFile> files(Input settings, InputScan scan);
  }

  /** One thing that the caller named, with the settings that apply to it. */
  private record Input(
      @Nullable Path path,
      Source source,
      SkippedBytes skipped,
      AtomicReference<InputScan> lastScan,
      Decoding decoding,
      FileSelection selection,
      List<Path> outputs) {

    Input(@Nullable Path path, Source source) {
      this(
          path,
          source,
          new SkippedBytes(),
          new AtomicReference<>(new InputScan()),
          Decoding.UTF_8,
          FileSelection.ALL,
          List.of());
    }

    Input with(Decoding other) {
      return new Input(path, source, skipped, lastScan, other, selection, outputs);
    }

    Input with(FileSelection other) {
      return new Input(path, source, skipped, lastScan, decoding, other, outputs);
    }

    Input withFiles(UnaryOperator<TextFile> change) {
      Source changed = (input, scan) -> source.files(input, scan).stream().map(change).toList();
      return new Input(path, changed, skipped, lastScan, decoding, selection, outputs);
    }

    Input without(List<Path> written) {
      List<Path> more =
          outputs.isEmpty() ? written : Stream.concat(outputs.stream(), written.stream()).toList();
      return new Input(path, source, skipped, lastScan, decoding, selection, more);
    }
  }
}
