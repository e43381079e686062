package dev.foreword.app.option;

import dev.foreword.ForewordException;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.DecodingOptions;
import dev.foreword.cli.ErrorMessages;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.text.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files that a command reads. */
public final class CorpusOptions {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A text file, a folder, a zip or compressed file, or - for standard input.")
  private List<Path> files;

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description = "Inside folders and zips, read only the files that match, such as 'en_US*'.")
  private List<String> globs = new ArrayList<>();

  @Option(
      names = "--paragraphs",
      description = "The text is wrapped, as a book is: join its lines up to each blank one.")
  private boolean paragraphs;

  @Mixin private DecodingOptions decoding;

  private final List<Corpus> openedLists = new ArrayList<>();

  /** What one argument names. */
  public static Corpus named(Path file, Streams streams) {
    boolean standardInput = file.toString().equals("-");
    return standardInput ? streams.inputText() : Corpus.of(file);
  }

  public Corpus open(Streams streams) {
    if (Collections.frequency(files, Path.of("-")) > 1) {
      throw new ForewordException("Standard input can be read only once; give - once");
    }
    List<Corpus> parts = new ArrayList<>();
    for (Path file : files) {
      parts.add(named(file, streams));
    }
    Corpus corpus = decoding.applyTo(Corpus.concat(parts));
    for (String glob : globs) {
      corpus = corpus.including(glob);
    }
    return paragraphs ? corpus.inParagraphs() : corpus;
  }

  /**
   * The same for a command with several outputs, none of which may be another or replace a list.
   */
  public Corpus open(Streams streams, List<Path> outputs, List<Path> lists) {
    Set<Path> seen = new HashSet<>();
    for (Path output : outputs) {
      if (!seen.add(output.toAbsolutePath().normalize())) {
        throw new ForewordException("Two outputs would both be " + output + "; rename one");
      }
    }
    CorpusAccess.writingTo(Corpus.of(lists), outputs);
    return CorpusAccess.alsoReading(CorpusAccess.writingTo(open(streams), outputs), lists);
  }

  /** For a command that prints its result, which may have been sent into an input folder. */
  public Corpus openForPrinting(Streams streams) {
    return CorpusAccess.writingTo(open(streams), Streams.OUTPUT_PATH);
  }

  /** Another file, such as a list of words, in the same encoding. */
  public Corpus decoded(Path file) {
    Corpus list = decoding.applyTo(Corpus.of(file));
    openedLists.add(list);
    return list;
  }

  /** Reports what was left unread of the corpus and of the lists, once the work is done. */
  public void report(Corpus corpus, Streams streams) {
    reportUnread(Corpus.concat(List.of(corpus, Corpus.concat(openedLists))), streams);
  }

  public static void reportUnread(Corpus corpus, Streams streams) {
    ErrorMessages.unread(corpus.passedOver(), corpus.skippedBytes()).forEach(streams::printMessage);
  }
}
