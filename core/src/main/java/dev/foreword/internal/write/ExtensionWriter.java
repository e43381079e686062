package dev.foreword.internal.write;

import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.Header;
import dev.foreword.internal.model.SectionFrame;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Writes the tagged sections that follow the n-grams in a model file. */
public final class ExtensionWriter {
  /** An upper bound on what the sections take besides the net itself, in bytes. */
  public static final int OVERHEAD = 1024;

  private final List<ByteBuffer> sections = new ArrayList<>();
  private final Optional<ModelInfo.Neural> neural;

  public ExtensionWriter(ExtensionSections content) {
    if (!content.rankerWeights().isEmpty()) {
      add(SectionFrame.RANKER_WEIGHTS, /* required= */ false, encode(content.rankerWeights()));
    }
    Net net = content.net();
    if (net == null) {
      neural = Optional.empty();
      return;
    }
    ByteBuffer out = allocate((int) Net.bytes(net.shape(), net.vocabulary()));
    net.write(out);
    // Required, since the ranker's weights were fitted with the net and are wrong without it.
    add(SectionFrame.LSTM, /* required= */ true, out.flip());
    neural =
        Optional.of(
            new ModelInfo.Neural(net.vocabulary().keys().size(), net.weightCount(), out.limit()));
  }

  /** What the sections add to a file. */
  public long bytes() {
    return sections.stream().mapToLong(ByteBuffer::limit).sum();
  }

  /** Adds the sections to the model in the file, in place of any that it has. */
  public ModelInfo appendTo(FileChannel file) {
    try {
      ByteBuffer first = ByteBuffer.allocate(Header.BYTES);
      FileBytes.read(file, first, 0);
      Header before = Header.read("being written", first.flip(), file.size());
      file.truncate(Header.fileBytes(before.bodyBytes()));
      for (ByteBuffer section : sections) {
        FileBytes.write(file, section.duplicate(), file.size());
      }
      Header after = before.withSections(bytes(), neural);
      FileBytes.write(file, after.toBytes(), 0);
      return after.info();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(String tag, boolean required, ByteBuffer content) {
    sections.add(new SectionFrame(tag, required, content.remaining()).wrap(content));
  }

  /** Sorted by name, so that equal weights give equal bytes. */
  private static ByteBuffer encode(Map<String, Float> weights) {
    ByteBuffer out =
        allocate(weights.keySet().stream().mapToInt(name -> 1 + name.length() + Float.BYTES).sum());
    for (Map.Entry<String, Float> weight : new TreeMap<>(weights).entrySet()) {
      Header.putString(out, weight.getKey());
      out.putFloat(weight.getValue());
    }
    return out.flip();
  }

  private static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
