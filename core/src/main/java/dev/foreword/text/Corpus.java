package dev.foreword.text;

import dev.foreword.ForewordException;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.CorpusInput;
import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.input.decode.ParagraphReader;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The text for a job: files, folders, zips, compressed files, pipes and strings, in a fixed order.
 * A corpus is immutable, and reads nothing until a job uses it.
 *
 * <pre>{@code
 * Corpus corpus = Corpus.of(Path.of("texts.zip")).including("en_US*").skippingInvalid();
 * }</pre>
 */
public final class Corpus {
  static {
    CorpusAccess.register(
        new CorpusAccess() {
          @Override
          protected List<CorpusInput> inputsOf(Corpus corpus) {
            return corpus.inputs;
          }

          @Override
          protected Corpus corpusOf(List<CorpusInput> inputs) {
            return new Corpus(inputs);
          }
        });
  }

  private final List<CorpusInput> inputs;

  private Corpus(List<CorpusInput> inputs) {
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
    List<CorpusInput> inputs = new ArrayList<>();
    for (Path path : paths) {
      inputs.add(CorpusInput.of(path));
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
    return new Corpus(List.of(CorpusInput.ofStream(name, in)));
  }

  /** Text that is already decoded, so that the encoding plays no part. */
  public static Corpus ofText(String text) {
    return new Corpus(List.of(CorpusInput.ofText(text)));
  }

  /** These corpora one after the other, each with its own settings. */
  public static Corpus concat(List<Corpus> corpora) {
    List<CorpusInput> inputs = new ArrayList<>();
    for (Corpus corpus : corpora) {
      inputs.addAll(corpus.inputs);
    }
    return new Corpus(inputs);
  }

  /** Reads input that has no byte order mark in this encoding, in place of UTF-8. */
  public Corpus withEncoding(Charset charset) {
    return map(input -> input.with(new Decoding(charset, input.decoding().skipInvalid())));
  }

  /** Drops and counts bytes that are not valid in the encoding, in place of stopping at them. */
  public Corpus skippingInvalid() {
    return map(input -> input.with(new Decoding(input.decoding().charset(), true)));
  }

  /**
   * Reads wrapped prose, such as a book or an e-mail: the lines of a paragraph are joined, so that
   * only a blank line ends a sentence that has no final mark. Each paragraph then counts as a line.
   */
  public Corpus inParagraphs() {
    return map(input -> input.mapFiles(file -> file.through(ParagraphReader::of)));
  }

  /**
   * Inside folders and zips, reads only files where the glob matches the name, a folder's name or a
   * run of names in the path. A further call adds an alternative. Named files are always read.
   *
   * @throws ForewordException if the pattern is malformed
   */
  public Corpus including(String glob) {
    return map(input -> input.with(input.selection().including(glob)));
  }

  /**
   * The invalid bytes dropped so far, through this corpus or one derived from the same inputs. A
   * byte counts once, however often its file is read.
   */
  public long skippedBytes() {
    return inputs.stream().mapToLong(input -> input.skipped().total()).sum();
  }

  /** What the latest job passed over, in this corpus or one derived from the same inputs. */
  public List<PassedOver> passedOver() {
    return inputs.stream()
        .map(input -> input.lastScan().get())
        .distinct()
        .flatMap(scan -> scan.passedOver().stream())
        .toList();
  }

  private Corpus map(UnaryOperator<CorpusInput> change) {
    return CorpusAccess.map(this, change);
  }
}
