package dev.foreword.internal.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * The framing of one tagged section: a tag, a flag, a length, the content and a checksum.
 *
 * @param tag four ASCII letters
 * @param required whether a reader that does not know the tag must refuse the file
 * @param length of the content, in bytes
 */
public record SectionFrame(String tag, boolean required, int length) {
  public static final String RANKER_WEIGHTS = "RANK";
  public static final String LSTM = "LSTM";

  private static final int TAG_BYTES = 4;

  /** Where the content starts. */
  static final int CONTENT_AT = TAG_BYTES + 1 + Integer.BYTES;

  /** Reads the frame at the buffer's position. The whole section must lie within the buffer. */
  static SectionFrame read(ByteBuffer in) {
    byte[] tag = new byte[TAG_BYTES];
    in.get(tag);
    boolean required = in.get() != 0;
    int length = in.getInt();
    if (length < 0 || length > in.remaining() - Integer.BYTES) {
      throw new IllegalArgumentException("A section runs past the end of the file.");
    }
    return new SectionFrame(new String(tag, StandardCharsets.US_ASCII), required, length);
  }

  /** The size of the whole section. */
  public int bytes() {
    return CONTENT_AT + length + Integer.BYTES;
  }

  /** The whole section, with the buffer's remaining bytes as its content. */
  public ByteBuffer wrap(ByteBuffer content) {
    ByteBuffer out = ByteBuffer.allocate(bytes()).order(ByteOrder.LITTLE_ENDIAN);
    out.put(tag.getBytes(StandardCharsets.US_ASCII)).put((byte) (required ? 1 : 0)).putInt(length);
    out.put(content);
    return out.putInt(Header.checksum(out, out.position())).flip();
  }
}
