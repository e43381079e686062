package dev.foreword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.text.Corpus;
import java.nio.charset.Charset;
import picocli.CommandLine.Option;

/** How bytes become text, for every command that reads any. */
public final class DecodingOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = Converters.Encoding.class,
      description =
          "The encoding of text with no byte order mark, such as windows-1252 (default: UTF-8).")
  private Charset encoding = UTF_8;

  @Option(
      names = "--skip-invalid",
      description = "Drop bytes that are not valid in the encoding, and count them.")
  private boolean skipInvalid;

  public Decoding decoding() {
    return new Decoding(encoding, skipInvalid);
  }

  public Corpus applyTo(Corpus corpus) {
    Corpus encoded = corpus.withEncoding(encoding);
    return skipInvalid ? encoded.skippingInvalid() : encoded;
  }
}
