package dev.foreword.internal.lstm;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * A trained net as it is stored, at one byte a weight. docs/model-format.md gives the layout.
 *
 * <p>A word's logit is the log of its unigram prior, plus its embedding times the net's output.
 */
public final class Net {
  /** Far above that of any net that the trainer makes. */
  private static final int MAX_DIMENSION = 1 << 13;

  /**
   * The learned parameters.
   *
   * @param words the word embeddings, tied between input and output
   * @param cases an embedding for each letter case, added to the input's word embedding
   * @param input from that sum to the gates
   * @param recurrent from the previous output to the gates
   * @param bias one row, added to the gates
   * @param projection from the hidden state to the output, transposed
   */
  public record Weights(
      QuantizedMatrix words,
      QuantizedMatrix cases,
      QuantizedMatrix input,
      QuantizedMatrix recurrent,
      QuantizedMatrix bias,
      QuantizedMatrix projection) {}

  final NetShape shape;
  final NetVocabulary vocabulary;
  final float[] logPriors;
  final Weights weights;

  /** By row, a prior is its share of all words, so its log is -∞ for other tokens. */
  public Net(NetShape shape, NetVocabulary vocabulary, float[] logPriors, Weights weights) {
    this.shape = shape;
    this.vocabulary = vocabulary;
    this.logPriors = logPriors;
    this.weights = weights;
  }

  public NetShape shape() {
    return shape;
  }

  public NetVocabulary vocabulary() {
    return vocabulary;
  }

  public long weightCount() {
    return shape.stepWeights() + (long) (vocabulary.rows() + SymbolSink.CASES) * shape.width();
  }

  /** The stored size of a net with no keys. */
  public static long bytes(NetShape shape) {
    return 3 * Integer.BYTES
        + NetVocabulary.FIRST_KEY * rowBytes(shape)
        + QuantizedMatrix.bytes(SymbolSink.CASES, shape.width())
        + QuantizedMatrix.bytes(2 * shape.width() + 1, shape.gates())
        + QuantizedMatrix.bytes(shape.width(), shape.cells());
  }

  /** What one more key adds to that. */
  public static long bytes(NetShape shape, String key) {
    return Character.BYTES + key.getBytes(StandardCharsets.UTF_8).length + rowBytes(shape);
  }

  public static long bytes(NetShape shape, NetVocabulary vocabulary) {
    long bytes = bytes(shape);
    for (String key : vocabulary.keys()) {
      bytes += bytes(shape, key);
    }
    return bytes;
  }

  private static long rowBytes(NetShape shape) {
    return Float.BYTES + QuantizedMatrix.bytes(1, shape.width());
  }

  public void write(ByteBuffer out) {
    out.putInt(shape.width()).putInt(shape.cells()).putInt(vocabulary.keys().size());
    for (String key : vocabulary.keys()) {
      byte[] bytes = key.getBytes(StandardCharsets.UTF_8);
      out.putChar((char) bytes.length).put(bytes);
    }
    for (float logPrior : logPriors) {
      out.putFloat(logPrior);
    }
    weights.words.write(out);
    weights.cases.write(out);
    weights.input.write(out);
    weights.recurrent.write(out);
    weights.bias.write(out);
    weights.projection.write(out);
  }

  /**
   * Reads all that remains in the buffer.
   *
   * @throws IllegalArgumentException if the sizes in it do not fit together
   * @throws java.nio.BufferUnderflowException if it is too short even for them
   */
  public static Net read(ByteBuffer in) {
    NetShape shape = new NetShape(dimension(in.getInt()), dimension(in.getInt()));
    List<String> keys = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      byte[] key = new byte[in.getChar()];
      in.get(key);
      keys.add(new String(key, StandardCharsets.UTF_8));
    }
    NetVocabulary vocabulary = new NetVocabulary(keys);
    if (in.remaining() != bytes(shape) - 3 * Integer.BYTES + keys.size() * rowBytes(shape)) {
      throw new IllegalArgumentException("The net's sizes do not add up to its length.");
    }
    float[] logPriors = new float[vocabulary.rows()];
    QuantizedMatrix.read(in, logPriors);
    Weights weights =
        new Weights(
            QuantizedMatrix.read(in, vocabulary.rows(), shape.width()),
            QuantizedMatrix.read(in, SymbolSink.CASES, shape.width()),
            QuantizedMatrix.read(in, shape.width(), shape.gates()),
            QuantizedMatrix.read(in, shape.width(), shape.gates()),
            QuantizedMatrix.read(in, 1, shape.gates()),
            QuantizedMatrix.read(in, shape.width(), shape.cells()));
    return new Net(shape, vocabulary, logPriors, weights);
  }

  private static int dimension(int length) {
    if (length < 1 || length > MAX_DIMENSION || length % 4 != 0) {
      throw new IllegalArgumentException("No net has a side of " + length + ".");
    }
    return length;
  }
}
