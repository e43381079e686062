package dev.foreword.internal.input;

import static java.util.Objects.requireNonNull;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.text.Corpus;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What Foreword's own jobs do with a {@link Corpus}, and its public methods must not show. The
 * corpus class registers itself, as the JDK's classes do with its {@code SharedSecrets}.
 */
public abstract class CorpusAccess {
  private static volatile @Nullable CorpusAccess instance;

  protected abstract List<CorpusInput> inputsOf(Corpus corpus);

  protected abstract Corpus corpusOf(List<CorpusInput> inputs);

  public static void register(CorpusAccess access) {
    instance = access;
  }

  /**
   * Finds every file and checks its first bytes, so that bad input fails before long work. Empty
   * files are listed like any other.
   *
   * @throws ForewordException if an input is missing, unreadable or not text, or if a folder or zip
   *     has no text file
   */
  public static List<TextFile> files(Corpus corpus) {
    List<CorpusInput> inputs = instance().inputsOf(corpus);
    List<TextFile> files = new ArrayList<>();
    InputScan scan = new InputScan();
    for (CorpusInput input : inputs) {
      files.addAll(input.lister().files(input, scan));
    }
    inputs.forEach(input -> input.lastScan().set(scan));
    return List.copyOf(files);
  }

  /** Files that another corpus has found. They keep that corpus's settings. */
  public static Corpus ofFiles(List<TextFile> files) {
    List<TextFile> fixed = List.copyOf(files);
    return listedBy((input, scan) -> fixed);
  }

  /** Reads ARPA files too, which are otherwise refused or passed over. */
  public static Corpus allowingArpa(Corpus corpus) {
    return map(corpus, input -> input.with(input.selection().withArpa()));
  }

  /**
   * Keeps a job from reading its own output: that file or folder is left out of input folders.
   *
   * @throws ForewordException if the output is also a named input, by whatever link
   */
  public static Corpus writingTo(Corpus corpus, Path output) {
    return writingTo(corpus, List.of(output));
  }

  /** The same, for any number of outputs at once. */
  public static Corpus writingTo(Corpus corpus, List<Path> outputs) {
    List<Path> fixed = List.copyOf(outputs);
    JobOutputs written = new JobOutputs(fixed);
    for (CorpusInput input : instance().inputsOf(corpus)) {
      Path path = input.path();
      Path output = path == null ? null : written.sameAs(path);
      if (output != null && (Files.isRegularFile(output) || Files.isDirectory(output))) {
        throw FileErrors.refusal(
            "The output " + output + " is also the input " + path + "; choose another name");
      }
    }
    return map(corpus, input -> input.without(fixed));
  }

  /** As {@link #writingTo}, and the files are found when first asked for and then stay the same. */
  public static Corpus forJob(Corpus corpus, Path output) {
    Corpus others = writingTo(corpus, output);
    AtomicReference<@Nullable List<TextFile>> listed = new AtomicReference<>();
    return listedBy(
        (input, scan) ->
            requireNonNull(listed.updateAndGet(old -> old == null ? files(others) : old)));
  }

  /** Who may read every file of the corpus, and so what is made from it. */
  public static ReadAccess readAccess(Corpus corpus) {
    return TextFile.readAccess(files(corpus));
  }

  /** Says that a stream reads this file, whose permissions then count for it. */
  public static Corpus redirectedFrom(Corpus corpus, Path file) {
    return map(corpus, input -> input.mapFiles(text -> text.storedIn(List.of(file))));
  }

  /** Keeps a job's outputs as private as these other inputs, such as lists of words. */
  public static Corpus alsoReading(Corpus corpus, List<Path> others) {
    return others.isEmpty()
        ? corpus
        : map(corpus, input -> input.mapFiles(text -> text.alsoFrom(others)));
  }

  /** The corpus with each of its inputs changed. */
  public static Corpus map(Corpus corpus, UnaryOperator<CorpusInput> change) {
    List<CorpusInput> changed = new ArrayList<>(instance().inputsOf(corpus));
    changed.replaceAll(change);
    return instance().corpusOf(changed);
  }

  private static Corpus listedBy(CorpusInput.Lister lister) {
    try {
      MethodHandles.lookup().ensureInitialized(Corpus.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Corpus is public", e);
    }
    return instance().corpusOf(List.of(new CorpusInput(null, lister)));
  }

  private static CorpusAccess instance() {
    return requireNonNull(instance);
  }
}
