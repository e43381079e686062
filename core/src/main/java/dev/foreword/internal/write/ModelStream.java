package dev.foreword.internal.write;

import dev.foreword.internal.model.Header;
import dev.foreword.internal.model.Layout;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.List;

/**
 * A model whose shards were encoded elsewhere, to be written from its first byte to its last, as
 * some file systems demand. A failure to read or write is an {@link UncheckedIOException}.
 */
public final class ModelStream {
  private final ContextSource.Metadata metadata;
  private final Layout layout;
  private final List<EncodedShard> shards;
  private final ByteBuffer header = ByteBuffer.allocate(Header.BYTES);
  private final ModelInfo info;

  /** Works out the header and the size, for which no shard's bits are needed. */
  public ModelStream(ContextSource.Metadata metadata, Layout layout, List<EncodedShard> shards) {
    this.metadata = metadata;
    this.layout = layout;
    this.shards = shards;
    ModelWriter dryRun =
        start(
            (bytes, position) -> {
              if (position < Header.BYTES) {
                header.put(bytes);
              }
            });
    for (EncodedShard shard : shards) {
      dryRun.skipBits(shard);
      dryRun.add(shard);
    }
    info = dryRun.finish();
  }

  /** An encoder that writes the bits of its shards to the stream, for {@link #write} to read. */
  public static NodeWriter newNodeWriter(Layout layout, OutputStream out) {
    byte[] buffer = new byte[BitWriter.PAGE_BITS / Byte.SIZE];
    return new NodeWriter(
        layout,
        (page, bits) -> {
          asLongs(buffer).put(page, 0, longs(bits));
          try {
            out.write(buffer, 0, longs(bits) * Long.BYTES);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return page;
        });
  }

  public ModelInfo info() {
    return info;
  }

  /** Writes the file, given the bits of all the shards in order. */
  public void write(InputStream shardBits, OutputStream out) throws IOException {
    out.write(header.array());
    WritableByteChannel channel = Channels.newChannel(out);
    ModelWriter file =
        start(
            (bytes, position) -> {
              try {
                while (position >= Header.BYTES && bytes.hasRemaining()) {
                  channel.write(bytes);
                }
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    byte[] buffer = new byte[BitWriter.PAGE_BITS / Byte.SIZE];
    long[] page = BitWriter.newPage();
    for (EncodedShard shard : shards) {
      for (long left = shard.bits; left > 0; left -= BitWriter.PAGE_BITS) {
        int bits = (int) Math.min(left, BitWriter.PAGE_BITS);
        int length = longs(bits) * Long.BYTES;
        if (shardBits.readNBytes(buffer, 0, length) < length) {
          throw new IOException("a part of it was cut short");
        }
        asLongs(buffer).get(page, 0, longs(bits));
        file.addBits(page, bits);
      }
      file.add(shard);
    }
    file.finish();
  }

  private ModelWriter start(BodyWriter.Output output) {
    return new ModelWriter(output, layout, metadata);
  }

  private static LongBuffer asLongs(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
  }

  private static int longs(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }
}
