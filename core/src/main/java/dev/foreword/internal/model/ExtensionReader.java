package dev.foreword.internal.model;

import dev.foreword.ForewordException;
import dev.foreword.internal.lstm.Net;
import dev.foreword.model.DamagedModelException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads what follows the n-grams in a model file: tagged sections, or format 1's one untagged
 * block. The sections are located on opening, and the known ones are checked when they are read.
 */
final class ExtensionReader {
  /** Format 1 stores the ranker's weights in this order, without their names. */
  private static final List<String> FORMAT_1_WEIGHTS =
      List.of(
          "shortlisted",
          "log_ngram",
          "log_net",
          "log_mean",
          "rarity",
          "context_length",
          "longest_context",
          "context_length_by_backoff",
          "ngram_net_ratio_by_context_length",
          "ngram_net_ratio_by_rarity",
          "typed",
          "typed_rarity",
          "typed_rarity_squared",
          "pmi_by_rarity",
          "log_uses_by_rarity",
          "log_distance",
          "nearness",
          "unknown",
          "name",
          "bigram_hit",
          "bigram_hit_rarity",
          "bigram_hit_pmi",
          "bigram_hit_context_rarity",
          "trigram_hit");

  private final String name;
  private final int version;
  private final ByteBuffer stored;
  private final Map<String, ByteBuffer> knownSections = new HashMap<>();

  /** Refuses a required section with an unknown tag now, as it may change what the n-grams mean. */
  ExtensionReader(String name, int version, ByteBuffer stored) {
    this.name = name;
    this.version = version;
    this.stored = stored;
    try {
      for (int at = 0; version > 1 && at < stored.limit(); ) {
        at += locateSection(at);
      }
    } catch (IllegalArgumentException | BufferUnderflowException e) {
      throw malformed();
    }
  }

  /** Returns the size of the section that starts here. */
  private int locateSection(int at) {
    SectionFrame frame =
        SectionFrame.read(stored.duplicate().order(ByteOrder.LITTLE_ENDIAN).position(at));
    ByteBuffer section = stored.slice(at, frame.bytes());
    if (frame.tag().equals(SectionFrame.RANKER_WEIGHTS) || frame.tag().equals(SectionFrame.LSTM)) {
      if (knownSections.put(frame.tag(), section) != null) {
        throw malformed();
      }
      return frame.bytes();
    }
    // A damaged tag must not pass for an unknown one.
    checked(section);
    if (frame.required()) {
      throw new ForewordException(
          "The model %s needs a newer Foreword, which can read its section %s."
              .formatted(name, frame.tag().replaceAll("\\W", "?")));
    }
    return frame.bytes();
  }

  ExtensionSections read() {
    if (!stored.hasRemaining()) {
      return ExtensionSections.NONE;
    }
    try {
      if (version == 1) {
        return readFormat1(checked(stored));
      }
      ByteBuffer weights = content(SectionFrame.RANKER_WEIGHTS);
      ByteBuffer net = content(SectionFrame.LSTM);
      return new ExtensionSections(
          weights == null ? Map.of() : readWeights(weights), net == null ? null : Net.read(net));
    } catch (IllegalArgumentException | BufferUnderflowException e) {
      throw malformed();
    }
  }

  private static Map<String, Float> readWeights(ByteBuffer in) {
    Map<String, Float> weights = new HashMap<>();
    while (in.hasRemaining()) {
      weights.put(Header.getString(in), in.getFloat());
    }
    return weights;
  }

  private ExtensionSections readFormat1(ByteBuffer in) {
    int count = in.getInt();
    if (count != 0 && count != FORMAT_1_WEIGHTS.size()) {
      throw malformed();
    }
    Map<String, Float> weights = new HashMap<>();
    for (String weight : FORMAT_1_WEIGHTS.subList(0, count)) {
      weights.put(weight, in.getFloat());
    }
    return new ExtensionSections(weights, in.hasRemaining() ? Net.read(in) : null);
  }

  private @Nullable ByteBuffer content(String tag) {
    ByteBuffer section = knownSections.get(tag);
    return section == null ? null : checked(section).position(SectionFrame.CONTENT_AT);
  }

  /** Verifies the checksum that ends the bytes, and returns a copy of those before it. */
  private ByteBuffer checked(ByteBuffer bytes) {
    // Copied first: if the file has shrunk, a copy throws where the checksum routine would crash.
    ByteBuffer in = ByteBuffer.allocate(bytes.remaining()).order(ByteOrder.LITTLE_ENDIAN);
    in.put(bytes.duplicate()).flip();
    int end = in.limit() - Integer.BYTES;
    if (end < 0 || in.getInt(end) != Header.checksum(in, end)) {
      throw new DamagedModelException(name, "is damaged: the checksum of a section fails");
    }
    return in.limit(end);
  }

  private DamagedModelException malformed() {
    return new DamagedModelException(name, "is damaged: a section holds impossible values");
  }
}
