package dev.foreword.internal.model;

import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.lstm.Net;
import dev.foreword.model.DamagedModelException;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What may follow the n-grams in a model file.
 *
 * @param rankerWeights the weights that were fitted to this model, or none for the default ones
 */
public record ExtensionSections(List<Float> rankerWeights, @Nullable Net net) {
  public static final ExtensionSections NONE = new ExtensionSections(List.of(), null);

  /** At least what an addendum takes besides its net. */
  public static final int OVERHEAD = 512;

  /** Copies the list. */
  public ExtensionSections {
    rankerWeights = List.copyOf(rankerWeights);
  }

  private long netBytes() {
    return net == null ? 0 : Net.bytes(net.shape(), net.lexicon());
  }

  public long bytes() {
    return bytes(netBytes());
  }

  private long bytes(long netBytes) {
    return rankerWeights.isEmpty() && net == null
        ? 0
        : (rankerWeights.size() + 2L) * Integer.BYTES + netBytes;
  }

  /** Adds this to the model that the file holds, in place of any addendum that it has. */
  public ModelInfo addTo(FileChannel file) {
    try {
      ByteBuffer first = ByteBuffer.allocate(Header.BYTES);
      FileBytes.read(file, first, 0);
      Header before = Header.read("being written", first.flip(), file.size());
      long start = Header.fileBytes(before.bodyBytes());
      file.truncate(start);
      long netBytes = netBytes();
      ByteBuffer stored = toBytes(bytes(netBytes));
      FileBytes.write(file, stored, start);
      Optional<ModelInfo.Neural> neural =
          Optional.ofNullable(net)
              .map(
                  own ->
                      new ModelInfo.Neural(
                          own.lexicon().keys().size(), own.weightCount(), netBytes));
      Header after = before.withAddendum(stored.limit(), neural);
      FileBytes.write(file, after.toBytes(), 0);
      return after.info();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteBuffer toBytes(long size) {
    ByteBuffer out = ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
    if (out.hasRemaining()) {
      out.putInt(rankerWeights.size());
      rankerWeights.forEach(out::putFloat);
      if (net != null) {
        net.write(out);
      }
      out.putInt(Header.checksum(out, out.position()));
    }
    return out.flip();
  }

  static ExtensionSections read(String name, ByteBuffer stored) {
    if (!stored.hasRemaining()) {
      return NONE;
    }
    // Copied first: if the file has shrunk, a copy throws where the checksum routine would crash.
    ByteBuffer in = ByteBuffer.allocate(stored.remaining()).order(ByteOrder.LITTLE_ENDIAN);
    in.put(stored.duplicate()).flip();
    int end = in.limit() - Integer.BYTES;
    if (end < 0 || in.getInt(end) != Header.checksum(in, end)) {
      throw new DamagedModelException(name, "is damaged: the checksum of its last part fails");
    }
    try {
      List<Float> weights = new ArrayList<>();
      for (int left = in.limit(end).getInt(); left > 0; left--) {
        weights.add(in.getFloat());
      }
      return new ExtensionSections(weights, in.hasRemaining() ? Net.read(in) : null);
    } catch (IllegalArgumentException | BufferUnderflowException e) {
      throw new DamagedModelException(name, "is damaged: its last part holds impossible values");
    }
  }
}
