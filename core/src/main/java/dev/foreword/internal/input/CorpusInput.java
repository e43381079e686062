package dev.foreword.internal.input;

import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.input.decode.SkippedBytes;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.SpecialFiles;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One path, stream or string that a corpus names, with the settings that apply to it.
 *
 * @param skipped shared with the inputs that are derived from this one, as is {@code lastScan}
 * @param outputs the job's outputs, which are left out of folders
 */
public record CorpusInput(
    @Nullable Path path,
    Lister lister,
    SkippedBytes skipped,
    AtomicReference<InputScan> lastScan,
    Decoding decoding,
    FileSelection selection,
    List<Path> outputs) {

  /** Lists the files of an input. */
  public interface Lister {
    List<TextFile> files(CorpusInput settings, InputScan scan);
  }

  CorpusInput(@Nullable Path path, Lister lister) {
    this(
        path,
        lister,
        new SkippedBytes(),
        new AtomicReference<>(new InputScan()),
        Decoding.UTF_8,
        FileSelection.ALL,
        List.of());
  }

  public static CorpusInput of(Path path) {
    return new CorpusInput(path, SpecialFiles.isStream(path) ? namedPipe(path) : stored(path));
  }

  public static CorpusInput ofStream(String name, InputStream in) {
    PipedInput pipe = new PipedInput(name, () -> in);
    return new CorpusInput(
        null,
        (input, scan) -> {
          long memory = pipe.check(input.decoding, input.selection.wantsArpa());
          return input.piped(pipe, Path.of("stdin.txt"), memory);
        });
  }

  public static CorpusInput ofText(String text) {
    return new CorpusInput(
        null,
        (input, scan) -> {
          long size = text.getBytes(StandardCharsets.UTF_8).length;
          TextFile.Text opener =
              onRead -> {
                onRead.accept(size);
                return new StringReader(text.startsWith("\uFEFF") ? text.substring(1) : text);
              };
          return List.of(
              new TextFile("text", Path.of("text.txt"), size, size, opener).storedIn(List.of()));
        });
  }

  private static Lister stored(Path path) {
    return (input, scan) ->
        new FileFinder(input.decoding, input.selection, input.outputs, input.skipped, scan)
            .find(path);
  }

  /** Not opened before its turn, because its writer may still be filling an earlier pipe. */
  private static Lister namedPipe(Path path) {
    // On Java 17, the stream from Files.newInputStream fails when asked what a pipe has waiting.
    PipedInput pipe = new PipedInput(path.toString(), () -> new FileInputStream(path.toFile()));
    return (input, scan) -> {
      if (!Files.isReadable(path)) {
        throw FileErrors.reading(path, new AccessDeniedException(path.toString()));
      }
      return scan.take(path.toString(), InputScan.identity(path))
          ? input.piped(pipe, path.getName(path.getNameCount() - 1), 0)
          : List.of();
    };
  }

  private List<TextFile> piped(PipedInput pipe, Path relativePath, long unpackingBytes) {
    TextFile.Text text =
        onRead ->
            pipe.open(decoding, selection.wantsArpa(), onRead, skipped.counterFor(pipe.name()));
    return List.of(
        new TextFile(pipe.name(), relativePath, -1, -1, text).unpackedWith(unpackingBytes));
  }

  public CorpusInput with(Decoding other) {
    return new CorpusInput(path, lister, skipped, lastScan, other, selection, outputs);
  }

  public CorpusInput with(FileSelection other) {
    return new CorpusInput(path, lister, skipped, lastScan, decoding, other, outputs);
  }

  public CorpusInput mapFiles(UnaryOperator<TextFile> change) {
    Lister changed = (input, scan) -> lister.files(input, scan).stream().map(change).toList();
    return new CorpusInput(path, changed, skipped, lastScan, decoding, selection, outputs);
  }

  CorpusInput without(List<Path> written) {
    List<Path> more =
        outputs.isEmpty() ? written : Stream.concat(outputs.stream(), written.stream()).toList();
    return new CorpusInput(path, lister, skipped, lastScan, decoding, selection, more);
  }
}
