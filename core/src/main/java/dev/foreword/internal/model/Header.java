package dev.foreword.internal.model;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.token.Term;
import dev.foreword.model.DamagedModelException;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * The first kilobyte of a model file: its metadata, and where the parts of its body are.
 *
 * @param leafRules by the context's length, from 0
 * @param vocabulary where the vocabulary's tables are
 * @param unigramsAt the position of the node of the empty context
 * @param rootsAt the position of the table of one-word contexts
 * @param bodyBytes the length of the body
 */
public record Header(
    ModelInfo info,
    Layout layout,
    List<LeafRule> leafRules,
    Vocabulary.Tables vocabulary,
    long unigramsAt,
    long rootsAt,
    long bodyBytes) {
  /** The format that is written. Every earlier one is read too. */
  public static final int VERSION = 2;

  public static final int BYTES = 1024;

  /** Magic, version and their checksum, which every version of the format will keep. */
  private static final int PREAMBLE_BYTES = 16;

  /** Beyond any real model, and small enough for sums of positions not to overflow. */
  private static final long MAX_BODY_BYTES = 1L << 42;

  private static final long MAX_SECTION_BYTES = 1L << 28;

  /** The length of a file with no tagged sections. */
  public static long fileBytes(long bodyBytes) {
    return BYTES + bodyBytes + ChecksummedBits.blocks(bodyBytes) * Integer.BYTES;
  }

  long sectionBytes() {
    return info.bytes() - fileBytes(bodyBytes);
  }

  /** The same n-grams, followed by this many bytes of sections in the current format. */
  public Header withSections(long bytes, Optional<ModelInfo.Neural> neural) {
    ModelInfo longer =
        new ModelInfo(
            VERSION,
            info.smoothing(),
            info.text(),
            info.words(),
            info.tokens(),
            fileBytes(bodyBytes) + bytes,
            info.orders(),
            neural);
    return new Header(longer, layout, leafRules, vocabulary, unigramsAt, rootsAt, bodyBytes);
  }

  /** The width of an entry in the table of one-word contexts, which all lie before the unigrams. */
  int rootBits() {
    return Layout.bitsFor(unigramsAt);
  }

  public ByteBuffer toBytes() {
    ByteBuffer out = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.put(FileKind.MODEL.magic())
        .putInt(info.formatVersion())
        .putInt(checksum(out, out.position()));
    putString(out, info.smoothing().name());
    putString(out, info.text().language());
    putString(out, info.text().tokens().name());
    Quantizer quantizer = layout.quantizer();
    out.putInt(layout.order()).putInt(layout.terms()).putInt(layout.firstWord());
    out.putInt(quantizer.exponentBits()).putInt(quantizer.mantissaBits());
    out.putInt(quantizer.minExponent()).put((byte) (layout.keepsTotals() ? 1 : 0));
    out.putLong(vocabulary.offsetsAt()).putLong(vocabulary.slotsAt());
    out.putLong(unigramsAt).putLong(rootsAt).putLong(bodyBytes).putLong(info.tokens());
    for (ModelInfo.Order order : info.orders()) {
      out.putLong(order.ngrams()).putLong(order.bytes());
      out.put((byte) (order.fallbackDiscounts() ? 1 : 0)).put((byte) order.discounts().size());
      order.discounts().forEach(out::putDouble);
      LeafRule rule = leafRules.get(order.n() - 1);
      out.putDouble(rule.discounted())
          .putDouble(rule.interpolationWeight())
          .putDouble(rule.backoff());
    }
    out.put((byte) (vocabulary.foreignTokens() ? 1 : 0))
        .put((byte) (vocabulary.hasVariants() ? 1 : 0));
    out.putLong(sectionBytes());
    info.neural()
        .ifPresent(net -> out.putInt(net.tokens()).putLong(net.weights()).putLong(net.bytes()));
    return out.putInt(BYTES - Integer.BYTES, checksum(out, BYTES - Integer.BYTES)).clear();
  }

  /** Reads the start of a file of {@code fileBytes} bytes, and says what is wrong with it. */
  public static Header read(String name, ByteBuffer start, long fileBytes) {
    ByteBuffer in = start.order(ByteOrder.LITTLE_ENDIAN);
    checkMagic(name, in);
    if (in.limit() >= PREAMBLE_BYTES) {
      checkChecksum(name, in, PREAMBLE_BYTES);
      int version = version(in);
      if (version < 1 || version > VERSION) {
        throw new ForewordException(
            "The model %s has format version %s, from a newer Foreword; this one reads up to %s."
                .formatted(name, Integer.toUnsignedString(version), VERSION));
      }
    }
    if (in.limit() < BYTES) {
      throw new DamagedModelException(name, "is cut short: it has only " + fileBytes + " bytes");
    }
    checkChecksum(name, in, BYTES);
    Header header = parse(name, in.position(PREAMBLE_BYTES));
    long expected = header.info().bytes();
    if (fileBytes != expected) {
      String fault = fileBytes < expected ? "is cut short" : "is damaged";
      throw new DamagedModelException(
          name, fault + ": it has " + fileBytes + " bytes and should have " + expected);
    }
    return header;
  }

  private static int version(ByteBuffer in) {
    return in.getInt(FileKind.MODEL.magic().length);
  }

  private static void checkMagic(String name, ByteBuffer in) {
    byte[] magic = FileKind.MODEL.magic();
    byte[] head = new byte[Math.min(magic.length, in.limit())];
    in.get(0, head);
    int wrongBytes = 0;
    for (int i = 0; i < head.length; i++) {
      wrongBytes += head[i] == magic[i] ? 0 : 1;
    }
    FileKind kind = FileKind.of(head);
    // One wrong byte in eight is a damaged model, which the checksum will show.
    boolean isModel = kind == null ? wrongBytes <= head.length / magic.length : wrongBytes == 0;
    if (head.length == 0 || !isModel) {
      String what = head.length == 0 ? "empty, " : kind != null ? kind.description() + ", " : "";
      throw new ForewordException(
          name
              + " is "
              + what
              + "not a Foreword model; "
              + Remedy.TRAINER
              + " makes one from text.");
    }
  }

  /** The last four bytes before {@code end} are the checksum of all before them. */
  private static void checkChecksum(String name, ByteBuffer in, int end) {
    if (in.getInt(end - Integer.BYTES) != checksum(in, end - Integer.BYTES)) {
      throw new DamagedModelException(name, "is damaged: the checksum of its header fails");
    }
  }

  private static Header parse(String name, ByteBuffer in) {
    try {
      Smoothing smoothing = Smoothing.valueOf(getString(in));
      TextSettings text =
          new TextSettings(getString(in), TextSettings.Tokens.valueOf(getString(in)));
      Layout layout =
          new Layout(
              in.getInt(),
              in.getInt(),
              in.getInt(),
              new Quantizer(in.getInt(), in.getInt(), in.getInt()),
              in.get() != 0);
      long offsetsAt = in.getLong();
      long slotsAt = in.getLong();
      long unigramsAt = in.getLong();
      long rootsAt = in.getLong();
      long bodyBytes = in.getLong();
      long tokens = in.getLong();
      requireAscending(1, layout.order(), Layout.MAX_ORDER);
      requireAscending(Term.RESERVED.size(), layout.firstWord(), layout.terms(), bodyBytes);
      requireAscending(layout.terms(), Term.MAX_COUNT);
      requireAscending(bodyBytes, MAX_BODY_BYTES);
      requireAscending(0, offsetsAt, slotsAt, unigramsAt, rootsAt, bodyBytes * 8);
      if (!layout.quantizer().isValid()) {
        throw new IllegalArgumentException();
      }
      List<ModelInfo.Order> orders = new ArrayList<>();
      List<LeafRule> leafRules = new ArrayList<>();
      for (int n = 1; n <= layout.order(); n++) {
        orders.add(getOrder(in, n));
        leafRules.add(new LeafRule(in.getDouble(), in.getDouble(), in.getDouble()));
      }
      Vocabulary.Tables vocabulary =
          new Vocabulary.Tables(offsetsAt, slotsAt, in.get() != 0, in.get() != 0);
      int words = layout.terms() - layout.firstWord();
      long sectionBytes = in.getLong();
      ModelInfo.Neural neural = new ModelInfo.Neural(in.getInt(), in.getLong(), in.getLong());
      requireAscending(0, neural.bytes(), sectionBytes, MAX_SECTION_BYTES);
      ModelInfo info =
          new ModelInfo(
              version(in),
              smoothing,
              text,
              words,
              tokens,
              fileBytes(bodyBytes) + sectionBytes,
              orders,
              neural.bytes() > 0 ? Optional.of(neural) : Optional.empty());
      return new Header(info, layout, leafRules, vocabulary, unigramsAt, rootsAt, bodyBytes);
    } catch (IllegalArgumentException | BufferUnderflowException | ForewordException e) {
      throw new DamagedModelException(name, "is damaged: its header holds impossible values");
    }
  }

  private static ModelInfo.Order getOrder(ByteBuffer in, int n) {
    long ngrams = in.getLong();
    long bytes = in.getLong();
    boolean fallback = in.get() != 0;
    List<Double> discounts = new ArrayList<>();
    for (int left = in.get(); left > 0; left--) {
      discounts.add(in.getDouble());
    }
    return new ModelInfo.Order(n, ngrams, bytes, discounts, fallback);
  }

  private static void requireAscending(long... values) {
    for (int i = 1; i < values.length; i++) {
      if (values[i - 1] > values[i]) {
        throw new IllegalArgumentException();
      }
    }
  }

  /** Writes a length byte and the characters. */
  public static void putString(ByteBuffer out, String ascii) {
    out.put((byte) ascii.length()).put(ascii.getBytes(StandardCharsets.US_ASCII));
  }

  static String getString(ByteBuffer in) {
    byte[] ascii = new byte[in.get() & 0xFF];
    in.get(ascii);
    return new String(ascii, StandardCharsets.US_ASCII);
  }

  static int checksum(ByteBuffer bytes, int length) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes.slice(0, length));
    return (int) checksum.getValue();
  }
}
